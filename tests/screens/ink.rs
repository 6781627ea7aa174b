//! Where each text and control is drawn. The testing backend knows a text's box but not how much of
//! it the letters need, so this goes to Slint's item tree.

use std::pin::Pin;

use i_slint_core::accessibility::AccessibleStringProperty;
use i_slint_core::item_rendering::{PlainOrStyledText, RenderText};
use i_slint_core::items::{
    AccessibleRole, ComplexText, Flickable, ItemRc, SimpleText, TextHorizontalAlignment,
    TextVerticalAlignment, TextWrap, Transform,
};
use i_slint_core::lengths::{LogicalLength, LogicalPoint, LogicalRect, LogicalSize};
use i_slint_core::window::WindowInner;
use slint::ComponentHandle;

use crate::player::Player;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// With its font's size, and the box that it was given.
    Text {
        font: f32,
        room: LogicalRect,
    },
    Control,
    /// A board or a lot.
    Grid,
    Picture,
}

#[derive(Debug)]
pub struct Mark {
    pub kind: Kind,
    pub name: String,
    /// In the window. For a text, what its letters take up.
    pub area: LogicalRect,
    /// The view that it scrolls in.
    pub view: Option<LogicalRect>,
    /// The index of the control or grid that it is part of.
    pub owner: Option<usize>,
    pub is_on_grid: bool,
    /// In degrees.
    pub turn: f32,
}

#[derive(Clone, Copy, Default)]
struct Place {
    origin: LogicalPoint,
    view: Option<LogicalRect>,
    owner: Option<usize>,
    is_on_grid: bool,
    turn: f32,
}

/// Of the open dialog, or with none of the screen.
pub fn marks(player: &Player) -> Vec<Mark> {
    let root = ItemRc::new_root(WindowInner::from_pub(player.app.window().window()).component());
    i_slint_core::item_tree::ensure_item_tree_instantiated(root.item_tree());
    let mut marks = Vec::new();
    collect(&root, Place::default(), &mut marks);
    marks
}

fn collect(item: &ItemRc, mut place: Place, marks: &mut Vec<Mark>) {
    let area = item.geometry().translate(place.origin.to_vector());
    let label =
        || item.accessible_string_property(AccessibleStringProperty::Label).unwrap_or_default();
    let role = item.is_accessible().then(|| item.accessible_role());
    let kind = match role {
        Some(AccessibleRole::Groupbox) if label() != "Booster Vault" => {
            marks.clear();
            None
        }
        Some(AccessibleRole::Button | AccessibleRole::Slider) => Some(Kind::Control),
        Some(AccessibleRole::Table) => Some(Kind::Grid),
        Some(AccessibleRole::Image) if !area.is_empty() => Some(Kind::Picture),
        _ => None,
    };
    let Place { view, owner, is_on_grid, turn, .. } = place;
    let mark = |(kind, name, area)| Mark { kind, name, area, view, owner, is_on_grid, turn };
    if let Some(kind) = kind.filter(|_| !is_on_grid) {
        place.owner = Some(marks.len());
        place.is_on_grid = kind == Kind::Grid;
        marks.push(mark((kind, label().into(), area)));
    }
    let text = match (item.downcast::<SimpleText>(), item.downcast::<ComplexText>()) {
        (Some(text), _) => letters(item, text.as_pin_ref(), area),
        (_, Some(text)) => letters(item, text.as_pin_ref(), area),
        _ => None,
    };
    marks.extend(text.map(mark));
    if item.downcast::<Flickable>().is_some() {
        place.view = Some(area);
    }
    if let Some(transform) = item.downcast::<Transform>() {
        place.turn += transform.as_pin_ref().transform_rotation();
    }
    place.origin = area.origin;
    for child in std::iter::successors(item.first_child(), ItemRc::next_sibling) {
        collect(&child, place, marks);
    }
}

/// `None` for a text that is not drawn, or is only another's shadow.
fn letters(
    item: &ItemRc,
    text: Pin<&dyn RenderText>,
    room: LogicalRect,
) -> Option<(Kind, String, LogicalRect)> {
    let PlainOrStyledText::Plain(words) = text.text() else { return None };
    let is_measure = room.size == LogicalSize::zero();
    if words.is_empty() || is_measure || text.color().color().alpha() < 255 {
        return None;
    }
    let limit = (text.wrap() != TextWrap::NoWrap).then_some(LogicalLength::new(room.width()));
    let mut size = item.window_adapter()?.renderer().text_size(text, item, limit, text.wrap());
    // The space at which a line is broken is measured with it.
    let font = text.font_request(item).pixel_size?.get();
    if limit.is_some() && size.width < room.width() + 0.3 * font {
        size.width = size.width.min(room.width());
    }
    let spare = room.size - size;
    let (across, down) = text.alignment();
    let x = match across {
        TextHorizontalAlignment::Center => spare.width / 2.0,
        TextHorizontalAlignment::Right => spare.width,
        _ => 0.0,
    };
    let y = match down {
        TextVerticalAlignment::Center => spare.height / 2.0,
        TextVerticalAlignment::Bottom => spare.height,
        _ => 0.0,
    };
    // A line has air above and below its letters.
    let area =
        LogicalRect::new(room.origin + LogicalSize::new(x, y), size).inflate(0.0, -0.2 * font);
    Some((Kind::Text { font, room }, words.into(), area))
}
