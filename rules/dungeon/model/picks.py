"""The choices that are always the same."""

from rules.core.engine.choices import Pick

ENTER, REROLL = Pick("enter"), Pick("reroll")
BY_BOT, REST_BY_BOT, HAND_OVER = Pick("bot"), Pick("rest"), Pick("hand-over")
ENOUGH, REBUILD = Pick("enough"), Pick("rebuild")
KEEP_COINS, SHIFT, STAY = Pick("keep"), Pick("shift"), Pick("stay")
END, PET_FIRST = Pick("end"), Pick("pet")
STAND_FOR_ACTION, STAND_FOR_MOVEMENT = Pick("stand-ap"), Pick("stand-mp")
GO_ON, GO_BACK = Pick("go"), Pick("back")
LEAVE, BY_LOT = Pick("bot"), Pick("lot")
DRAW_ALL, DRAW_ONE, DRAW_NONE = Pick("all"), Pick("one"), Pick("none")
PET_NOW, PET_LATER = Pick("now"), Pick("later")
NOT_YET, NOT_THIS_TURN = Pick("not-yet"), Pick("pass")
BREW = Pick("potion")
YES, NO = Pick("yes"), Pick("no")
