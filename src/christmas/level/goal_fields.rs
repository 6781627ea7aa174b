//! The `goals` of a level file: `{"ice": 5, "collect": {"bell": 15}}`. The names are those of the
//! goals themselves, so a new one needs nothing here.

use std::fmt;

use enum_map::EnumMap;
use serde::de::{self, DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::json;

use crate::christmas::Goal;

/// The field that holds the goals of [`Goal::Collect`].
const COLLECT: &str = "collect";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GoalFields(EnumMap<Goal, Option<u64>>);

impl GoalFields {
    pub fn iter(&self) -> impl Iterator<Item = (Goal, u64)> {
        self.0.iter().filter_map(|(goal, count)| Some((goal, (*count)?)))
    }

    /// Such as `goals.collect.bell`.
    pub fn place_of(goal: Goal) -> String {
        let group = if is_collected(goal) { "goals.collect" } else { "goals" };
        format!("{group}.{}", goal.name())
    }
}

fn is_collected(goal: Goal) -> bool {
    matches!(goal, Goal::Collect(_))
}

impl FromIterator<(Goal, u64)> for GoalFields {
    fn from_iter<I: IntoIterator<Item = (Goal, u64)>>(counts: I) -> Self {
        Self(counts.into_iter().map(|(goal, count)| (goal, Some(count))).collect())
    }
}

impl Serialize for GoalFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = json!({});
        for (goal, count) in self.iter() {
            let group = if is_collected(goal) { &mut fields[COLLECT] } else { &mut fields };
            group[goal.name()] = count.into();
        }
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GoalFields {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let mut fields = Self::default();
        source.deserialize_map(Group { fields: &mut fields, is_collect: false })?;
        Ok(fields)
    }
}

/// Reads `goals`, or the `collect` inside it.
struct Group<'a> {
    fields: &'a mut GoalFields,
    is_collect: bool,
}

impl<'de> Visitor<'de> for Group<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of counts")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(name) = map.next_key_seed(Name { is_collect: self.is_collect })? {
            match name {
                Some(goal) => self.fields.0[goal] = map.next_value()?,
                None => map.next_value_seed(Group { fields: self.fields, is_collect: true })?,
            }
        }
        Ok(())
    }

    /// A `collect` of `null`.
    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Group<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        source.deserialize_any(self)
    }
}

/// Reads a field's name as its goal, or as `None` for `collect`.
struct Name {
    is_collect: bool,
}

impl<'de> DeserializeSeed<'de> for Name {
    type Value = Option<Goal>;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Option<Goal>, D::Error> {
        let name = String::deserialize(source)?;
        let goals = Goal::all().filter(|&goal| is_collected(goal) == self.is_collect);
        let mut known: Vec<(&str, Option<Goal>)> = goals.map(|it| (it.name(), Some(it))).collect();
        known.extend((!self.is_collect).then_some((COLLECT, None)));
        known.iter().find(|(known, _)| *known == name).map(|&(_, goal)| goal).ok_or_else(|| {
            let names: Vec<String> = known.iter().map(|(name, _)| format!("`{name}`")).collect();
            de::Error::custom(format!(
                "unknown field `{name}`, expected one of {}",
                names.join(", ")
            ))
        })
    }
}
