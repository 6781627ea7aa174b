"""Everything that Zen mode draws: trees, what hangs on them, and the forest that they join."""

from __future__ import annotations

from functools import partial

import zen_ornaments
import zen_toppers
import zen_trees
from places import backdrop
from studio import Catalogue
from zen_forest import forest

SPRITES: Catalogue = zen_trees.SPRITES | zen_ornaments.SPRITES | zen_toppers.SPRITES
SPRITES["forest-backdrop"] = partial(backdrop, forest)
