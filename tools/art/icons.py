"""The small pictures beside a menu's items."""

from cabinet.hardware.colours import BLACK
from cabinet.ui.menu import Icon
from tools.art import Sprites
from tools.art.canvas import Canvas
from tools.art.shell import LEGEND

# Seven to a row, in the order of `Icon`.
_DRAWN = """
..g.........  bbbbbbb.....  ..s......s..  .wwwwwwwwww.  ....rrrr....  .....wyyyy..  ddsssssssdd.
..ggg.......  bwbwbwb.....  rrsrrrrrrsrr  wwwwwwwwwwww  ..rrrrrrrr..  ....wyyyy...  ddssssskdddd
..gwggg.....  bbbbkkkkkkkk  rrrrrrrrrrrr  wwkkwwwwkkww  .rrrwwwwrrr.  ....wyyy....  ddssssskdddd
..gwggggg...  bwbwkwwwwwww  rrrrrrrrrrrr  wwkkwwwwkkww  .rrwwwwwwrr.  ...wyyy.....  ddsssssssddd
..gwgggggg..  bbbbkwrrwrrw  wwwwwwwwwwww  wwwwwwwwwwww  rrwwwrrwwwrr  ...wyyyyyyy.  dddddddddddd
..gwggggggg.  bwbwkwrrrrrw  wddwddwddwww  wwwwwrrwwwww  rrwwrrrrwwrr  ..wyyyyyyy..  dwwwwwwwwwwd
..ggggggggg.  bbbbkwrrrrrw  wwwwwwwwwwww  wwwwwrrwwwww  rrwwrrrrwwrr  ..yyyyyyy...  dwrrrrrrrrwd
..gggggggg..  bwbwkwwrrrww  wddwddwrrrww  wwwwwwwwwwww  rrwwwrrwwwrr  .....yyy....  dwwwwwwwwwwd
..ggggggg...  bbbbkwwwrwww  wwwwwwwrrrww  wwkkwwwwkkww  .rrwwwwwwrr.  ....yyy.....  dwsssssssswd
..ggggg.....  ....kwwwwwww  wddwddwrrrww  wwkkwwwwkkww  .rrrwwwwrrr.  ....yy......  dwwwwwwwwwwd
..ggg.......  ....kwwwwwww  wwwwwwwwwwww  swwwwwwwwwws  ..rrrrrrrr..  ...yy.......  dwsssssswwwd
..g.........  ............  ............  .ssssssssss.  ....rrrr....  ...y........  dwwwwwwwwwwd

..ywyyyyyn..  ....yyyy....  .........yyy  ............  .....yy.....  ............  .....ww.....
yyywyyyyynyy  ..yywwwwyy..  .........yyy  .wwww..wwww.  .....wy.....  .nnn....yyy.  ...wwwwww...
y.ywyyyyyn.y  .ywwwkwwwwy.  .........yyy  wwwwwsswwwww  ....ywyy....  nnnnn..yyyyy  .wwwwyywwww.
y.ywyyyyyn.y  .ywwwkwwwwy.  .....ggg.yyy  wdddwsswdddw  yyyyywyyyyyy  npppn..ypppy  ssssssssssss
.yywyyyyyny.  ywwwwkwwwwwy  .....ggg.yyy  wwwwwsswwwww  .ywwwyyyyyn.  .ppp...ypppy  ............
...yyyyyn...  ywwwwkwwwwwy  .....ggg.yyy  wdddwsswdddw  ..yyyyyyyn..  .ppp...ypppy  .ws..ws..ws.
....yyyn....  ywwwwkkkkwwy  .rrr.ggg.yyy  wwwwwsswwwww  ...yyyyyn...  ............  .ws..ws..ws.
.....yn.....  ywwwwwwwwwwy  .rrr.ggg.yyy  wdddwsswddww  ...yyyyyy...  .rrr....ggg.  .ws..ws..ws.
.....yn.....  .ywwwwwwwwy.  .rrr.ggg.yyy  wwwwwsswwwww  ..yyyyyyyn..  rrrrr..ggggg  .ws..ws..ws.
....yyyn....  .ywwwwwwwwy.  .rrr.ggg.yyy  rwwwwsswwwwr  ..yyn..yyn..  rrrrr..ggggg  .ws..ws..ws.
..nnnnnnnn..  ..yywwwwyy..  ............  rrrrrrrrrrrr  .yn......yn.  rrrrr..ggggg  wwwwwwwwwwww
..nnnnnnnn..  ....yyyy....  ssssssssssss  .....rr.....  ............  ............  ssssssssssss

............  ....gwwg....  .....ss.....  ..nnnnnnnn..  ............  ....gggg...g  ............
.rrrr..rrrr.  ..gggwwggg..  .ss.ssss.ss.  ..npppppnn..  nnnnn.......  ..gggggggggg  ............
rrwwrrrrrrrr  .gwggggggwg.  .ssswwwwsss.  ..npnnnnnn..  nnnnnnnnnnn.  .ggg....gggg  wwwwwwwwwwww
rwrrrrrrrrrr  .gggyyyyggg.  ..swssssss..  ..npnnnnnn..  nwwwwwwwwwn.  .gg....ggggg  wdwwwwwwwwdw
rwrrrrrrrrrr  gggykkkkyggg  .swss..ssss.  ..npnnnnnn..  nwwwwwwwwwn.  gg..........  wwdwwwwwwdww
rrrrrrrrrrrr  wwgykkkkygww  ssws....ssss  ..nnnnnnyy..  nyyyyyyyyyyy  gg..........  wwwdwwwwdwww
.rrrrrrrrrr.  wwgykkkkygww  ssws....ssds  ..nnnnnnyy..  nyyyyyyyyyyy  gg..........  wwwwdrrdwwww
..rrrrrrrr..  gggykkkkyggg  .ssss..ssds.  ..npppppnn..  yyyyyyyyyyyy  gg........gg  wwwwrrrrwwww
...rrrrrr...  .gggyyyyggg.  ..ssssssds..  ..npnnnnnn..  yyyyyyyyyyy.  .gg......gg.  wwwwwrrwwwww
....rrrr....  .gwggggggwg.  .sssddddsss.  ..npnnnnnn..  yyyyyyyyyyy.  .ggg....ggg.  wwwwwwwwwwww
.....rr.....  ..gggwwggg..  .ss.ssss.ss.  ..nnnnnnnn..  yyyyyyyyyyy.  ..gggggggg..  ssssssssssss
............  ....gwwg....  .....ss.....  ssssssssssss  ............  ....gggg....  ............

ssssssssssss  .........rr.  ............  .nwwww......  ....ssss....  n..........n
skkkkkkkkkks  ........srrr  ....s.......  .nwwwwwwwww.  .ssssssssss.  nn.gggggg.nn
skkkykkkkkks  .......yysrr  ...ss.......  .nwwwwswwww.  ............  .gggwgggggg.
skkkyyykkkks  ......yyyns.  ..sws.......  .nwwwwswwww.  ..ssssssss..  gggggggggggg
skkkyyyyykks  .....yyynn..  .swwssssssss  .nwwwwswwww.  ..sdsddsds..  .nwwwnnwwwn.
skkkyyykkkks  ....yyynn...  swwwwwwwwwws  .nwwwwswwww.  ..sdsddsds..  nwwkwwwwkwwn
skkkykkkkkks  ...yyynn....  ssssssssssss  .n....swwww.  ..sdsddsds..  nwwkwyywkwwn
skkkkkkkkkks  ..yyynn.....  .sssssssssss  .n..........  ..sdsddsds..  nnwwwyywwwnn
ssssssssssrs  .ppynn......  ..sss.......  .n..........  ..sdsddsds..  nnnnnnnnnnnn
.....dd.....  .pppn.......  ...ss.......  .n..........  ..sdsddsds..  nnpppnnpppnn
...ssssss...  dppp........  ....s.......  .n..........  ..ssssssss..  .npnppppnpn.
............  dd..........  ............  nnn.........  ...ssssss...  ..yy....yy..
"""


def sprites() -> Sprites:
    bands = ([line.split() for line in band.splitlines()] for band in _DRAWN.strip().split("\n\n"))
    drawings = ("\n".join(rows) for band in bands for rows in zip(*band, strict=True))
    return {
        icon.value: Canvas.drawn(drawing, LEGEND).outlined(BLACK)
        for icon, drawing in zip(Icon, drawings, strict=True)
    }
