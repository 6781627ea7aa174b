//! Every sound that there is.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A file of `assets/sounds`. A `.slint` file gives its name to `Shell.sound`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Sound {
    Ambulance,
    Barrier,
    BayClunk,
    Biscuit,
    BonusMove,
    Bulb,
    Bump,
    Cargo,
    Chimney,
    Chocolate,
    ClockTick,
    Coins,
    Combo,
    Conveyor,
    Convoy,
    Countdown,
    Defeat,
    Dialog,
    EngineHeavy,
    EngineHyper,
    EngineLight,
    FairyLights,
    Firework,
    Frost,
    Garage,
    GingerbreadMan,
    Go,
    Gridlock,
    Hammer,
    Hint,
    Ice,
    Icing,
    LastCall,
    Letter,
    Lights,
    #[strum(serialize = "match-1")]
    Match1,
    #[strum(serialize = "match-2")]
    Match2,
    #[strum(serialize = "match-3")]
    Match3,
    #[strum(serialize = "match-4")]
    Match4,
    #[strum(serialize = "match-5")]
    Match5,
    #[strum(serialize = "match-6")]
    Match6,
    OneWay,
    Ornament,
    Present,
    Prize,
    Purchase,
    Rainbow,
    Refuse,
    Ribbon,
    Robin,
    Shuffle,
    SleighBells,
    Snow,
    SnowSpread,
    SpecialMade,
    SpecialPair,
    #[strum(serialize = "star-1")]
    Star1,
    #[strum(serialize = "star-2")]
    Star2,
    #[strum(serialize = "star-3")]
    Star3,
    Stocking,
    StockingFull,
    Striped,
    Swap,
    TakeOff,
    Tap,
    TimeBonus,
    Tool,
    Tow,
    TrafficBlock,
    TreeDone,
    Turn,
    Undo,
    Victory,
    Wash,
    Wrapped,
}

/// A file of `assets/music`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Music {
    Battle,
    Chaos,
    #[strum(serialize = "christmas-1")]
    Christmas1,
    #[strum(serialize = "christmas-2")]
    Christmas2,
    #[strum(serialize = "city-1")]
    City1,
    #[strum(serialize = "city-2")]
    City2,
    Home,
    #[strum(serialize = "zen-1")]
    Zen1,
    #[strum(serialize = "zen-2")]
    Zen2,
    #[strum(serialize = "zen-3")]
    Zen3,
    #[strum(serialize = "zen-4")]
    Zen4,
    #[strum(serialize = "zen-5")]
    Zen5,
    #[strum(serialize = "zen-6")]
    Zen6,
    #[strum(serialize = "zen-7")]
    Zen7,
    #[strum(serialize = "zen-8")]
    Zen8,
}

impl Sound {
    pub fn path(self) -> String {
        format!("sounds/{}.ogg", <&str>::from(self))
    }

    /// In milliseconds, for the few that are felt too.
    pub fn vibration(self) -> Option<u64> {
        const FELT: [(Sound, u64); 8] = {
            use Sound::*;
            [
                (Refuse, 15),
                (Bump, 25),
                (Striped, 20),
                (Wrapped, 35),
                (Rainbow, 45),
                (SpecialPair, 70),
                (Convoy, 20),
                (Gridlock, 120),
            ]
        };
        FELT.into_iter().find(|&(sound, _)| sound == self).map(|(_, millis)| millis)
    }
}

impl Music {
    pub fn path(self) -> String {
        format!("music/{}.ogg", <&str>::from(self))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::platform::{AssetSource, BuiltInAssets};

    #[test]
    fn the_sounds_are_the_files() {
        let files = |folder| BTreeSet::from_iter(BuiltInAssets.paths_in(folder));
        assert_eq!(files("sounds"), Sound::VARIANTS.iter().map(|it| it.path()).collect());
        assert_eq!(files("music"), Music::VARIANTS.iter().map(|it| it.path()).collect());
    }
}
