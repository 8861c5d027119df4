"""The four suit shapes, and where they lie on the number cards."""

from cabinet.cards.card import SUIT_LETTERS
from tools.art.canvas import Canvas
from tools.art.cards.stock import HEIGHT, WIDTH, side_by_side

_PIPS = side_by_side(
    SUIT_LETTERS,
    """
    .....#..... ....###.... .....#..... ..##...##..
    ....###.... ...#####... ....###.... .####.####.
    ...#####... ...#####... ....###.... #####.#####
    ..#######.. ...#####... ...#####... ###########
    .#########. ....###.... ..#######.. ###########
    ########### .###.#.###. .#########. ###########
    ########### ########### ########### .#########.
    ########### ########### .#########. .#########.
    ########### ####.#.#### ..#######.. ..#######..
    .###.#.###. .##..#..##. ...#####... ...#####...
    .....#..... ....###.... ....###.... ....###....
    ...#####... ...#####... ....###.... .....#.....
    ........... ........... .....#..... ...........
    """,
)

# For each rank, the tops of the pips in the two side columns, and of those in the centre one.
_LAYOUTS = {
    2: ((), (7, 62)),
    3: ((), (7, 34, 62)),
    4: ((7, 62), ()),
    5: ((7, 62), (34,)),
    6: ((7, 34, 62), ()),
    7: ((7, 34, 62), (20,)),
    8: ((7, 34, 62), (20, 49)),
    9: ((4, 24, 45, 65), (34,)),
    10: ((4, 24, 45, 65), (14, 55)),
}
_LEFT, _CENTRE, _RIGHT = 15, 23, 31


def laid_out(rank: int, suit_letter: str) -> Canvas:
    """In black, for the deck to recolour. The pips below the middle stand on their heads."""
    sides, centre = _LAYOUTS[rank]
    pip = _PIPS[suit_letter]
    field = Canvas(WIDTH, HEIGHT)
    for left, tops in ((_LEFT, sides), (_CENTRE, centre), (_RIGHT, sides)):
        for top in tops:
            field.paste(pip.upside_down() if top > HEIGHT // 2 else pip, left, top)
    return field
