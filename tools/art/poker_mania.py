"""Poker Mania's symbols, scenery and banners."""

from cabinet.hardware.colours import BLUE, BROWN, GOLD, GREEN, RED, SILVER, SLATE, WHITE
from tools.art import Sprites
from tools.art.cards import stock
from tools.art.fruit_machine import scenery, symbols
from tools.art.fruit_machine.banners import banner
from tools.art.fruit_machine.easel import GILT

_SUB_GAME, _LAMP, _FRUIT = 42, 20, 56
_STEEL, _FIRE = (WHITE, WHITE, SILVER, SLATE), (WHITE, GOLD, GOLD, RED)


def sprites() -> Sprites:
    small = {
        "free-hand": symbols.free_hand,
        "gift": symbols.gift,
        "nudges": symbols.nudge,
        "shield": symbols.shield,
        "repeat": symbols.again,
        "bolt": symbols.bolt,
        "star": symbols.star,
        "flame": symbols.flame,
        "cherries": symbols.cherries,
        "bell": symbols.bell,
        "seven": symbols.seven,
    }
    large = {
        **{name: small[name] for name in ("free-hand", "gift", "nudges", "shield", "bolt")},
        **{name: small[name] for name in ("cherries", "bell", "seven")},
        "coin": symbols.coin,
    }
    pictures = {
        "lamp-post": scenery.lamp_post(),
        "palm": scenery.palm(),
        "riverboat": scenery.riverboat(),
        "chest": scenery.chest(),
        "trophy": scenery.trophy(),
        "flag.large": scenery.chequered_flag(160),
        "joker.large": symbols.joker(130),
        "purse": scenery.empty_purse(),
        "bomb-card": scenery.bomb_card(symbols.bomb(46), stock.blank()),
        "blank-card": scenery.bordered_card(stock.blank()),
        "banner.pontoon": banner("PONTOON", doublings=2),
        "banner.beaten": banner("YOU BEAT IT!"),
        "banner.broke": banner("STONY BROKE", (WHITE, SILVER, SILVER, SLATE), side=BLUE),
        "banner.royal-flush": banner("ROYAL FLUSH"),
        "banner.big-win": banner("BIG WIN"),
        "banner.jackpot": banner("JACKPOT"),
        "banner.cashpot": banner("CASHPOT"),
        "banner.bonus": banner("BONUS"),
        "banner.winner": banner("WINNER"),
        "banner.banked": banner("£100 BANKED"),
        **{f"banner.{pounds}-banked": banner(f"£{pounds} BANKED") for pounds in (10, 25, 50, 75)},
        "banner.finish": banner("FINISH!"),
        "banner.twenty-one": banner("PONTOON!"),
        "banner.trick": banner("5 CARDS!"),
        "title.nudges": banner("NUDGES", side=GREEN),
        "title.skill-cash": banner("SKILL CASH", side=RED),
        "title.repeat": banner("REPEAT", _STEEL, side=BLUE),
        "title.chase": banner("CHASE", _FIRE, side=RED),
        "title.the-ace": banner("THE ACE", _STEEL, doublings=0, side=RED),
        "title.find": banner("FIND THE ACE", _STEEL, side=BLUE),
        "title.gamble": banner("GAMBLE", doublings=0, side=RED),
        "title.accumulator": banner("ACCUMULATOR", doublings=0, side=GREEN),
        "title.sprint": banner("SPRINT", _FIRE, doublings=0, side=RED),
        "title.pontoon": banner("PONTOON", side=BROWN),
        "steamer": scenery.steamer(),
        "islet": scenery.islet(),
        "flag": scenery.chequered_flag(_SUB_GAME),
        "lemon": symbols.lemon(_SUB_GAME),
        **{f"{name}.large": draw(_FRUIT) for name, draw in large.items()},
        "higher-lower": symbols.higher_lower(_SUB_GAME),
        "find-the-ace": symbols.magnifier(_SUB_GAME),
        "chase-the-ace": symbols.bomb(_SUB_GAME),
        "skill-cash": symbols.target(_SUB_GAME),
        "cash-accumulator": symbols.coin_piles(_SUB_GAME),
        "star.large": symbols.star(_SUB_GAME),
        "joker": symbols.joker(36),
        "joker.gold": symbols.joker(36, GILT, GILT),
        **{name: draw(_LAMP) for name, draw in small.items()},
        **{f"moth.{flap}": scenery.moth(spread) for flap, spread in enumerate((1, 0.55))},
        **{f"coin.{turn}": symbols.coin(16, wide) for turn, wide in enumerate((1, 0.7, 0.25))},
    }
    return {f"poker-mania.{name}": picture for name, picture in pictures.items()}
