//! The permanent id of each shipped chapter and district, which is the key of its prize in saves.
//! A name may change, here and in its levels; an id never does.

const IDS_AND_NAMES: [(&str, &str); 18] = [
    ("elf-village", "Elf Village"),
    ("candy-cane-forest", "Candy Cane Forest"),
    ("santas-toy-workshop", "Santa's Toy Workshop"),
    ("reindeer-meadows", "Reindeer Meadows"),
    ("mirror-lake", "Mirror Lake"),
    ("cocoa-springs", "Cocoa Springs"),
    ("polar-post-office", "Polar Post Office"),
    ("clocktower-market", "Clocktower Market"),
    ("aurora-valley", "Aurora Valley"),
    ("silent-night-summit", "Silent Night Summit"),
    ("maple-suburbs", "Maple Suburbs"),
    ("garden-quarter", "Garden Quarter"),
    ("downtown", "Downtown"),
    ("harbourside", "Harbourside"),
    ("old-town", "Old Town"),
    ("foundry-works", "Foundry Works"),
    ("gearshift-airport", "Gearshift Airport"),
    ("skyline-heights", "Skyline Heights"),
];

/// A chapter that is not listed goes by its name.
pub(super) fn id_of(name: &str) -> &str {
    IDS_AND_NAMES.iter().find(|(_, listed)| *listed == name).map_or(name, |(id, _)| id)
}
