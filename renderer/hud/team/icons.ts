/** From game-icons.net (CC BY 3.0), like the rest of the interface's icons. */
import type { IconType } from 'react-icons';
import * as gi from 'react-icons/gi';
import type { Emote } from '../../../sim/protocol/room.ts';

export const TEAM_ICONS = {
  team: gi.GiThreeFriends,
  human: gi.GiVisoredHelm,
  bot: gi.GiVintageRobot,
  leader: gi.GiCrown,
  ready: gi.GiCheckMark,
  help: gi.GiLifeBuoy,
  ping: gi.GiPositionMarker,
  chat: gi.GiChatBubble,
  defence: gi.GiShield,
  trade: gi.GiTrade,
  reserve: gi.GiParachute,
  wish: gi.GiPresent,
  locked: gi.GiPadlock,
  passcode: gi.GiKey,
};

export const EMOTE_ICONS: Record<Emote, IconType> = {
  hello: gi.GiHand,
  thanks: gi.GiShakingHands,
  wellPlayed: gi.GiThumbUp,
  oops: gi.GiBananaPeel,
  thinking: gi.GiThink,
  hurry: gi.GiRun,
};
