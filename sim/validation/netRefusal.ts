import { z } from 'zod';
import type { Refusal } from './refusal.ts';

/** Why a host or a room turned a request down, or a page could not make it. Each has a sentence in the catalogue. */
const NET_REFUSAL_CODES = [
  // Any request
  'badRequest', // field
  'messageTooLarge', // limit
  'overLimit', // field, limit
  'tooFast', // limit
  'stillAnswering',
  'ownerOnly',
  'notInRoom',
  'offline',
  'hostFault',
  // Typed text
  'nameEmpty',
  'nameTooLong', // limit
  'passcodeTooLong', // limit
  'seedTooLong', // limit
  'chatEmpty',
  'chatTooLong', // limit
  // Getting in
  'badAddress', // address
  'unreachable', // address
  'unknownHostName', // name
  'outsideNetwork', // address
  'otherVersion', // host, guest
  'tooManySockets', // limit
  'tooManyRooms', // limit
  'tooManySaves', // limit
  'tooManyOwnRooms', // limit
  'tooManyOwnSaves', // limit
  'cannotListen', // cause
  'noSuchRoom', // code
  'noOpenRoom',
  'whichRoom', // codes
  'roomLocked',
  'needsPasscode',
  'wrongPasscode',
  'tooManyGuesses', // seconds
  'roomFull', // seats, spectators
  'seatLost',
  'notResumed',
  'saveShared',
  'cannotUndelete',
  'saveUnreadable',
  'rulesetUnusable', // cause
  'roomRulesetDamaged',
  'roomRulesetTooLarge', // limit
  'saveInUse',
  // In a room
  'leaderOnly',
  'spectating',
  'lobbyOnly',
  'noMatch',
  'matchNotOver',
  'seatTaken',
  'noFreeSeat', // limit
  'galleryFull', // limit
  'notABot',
  'noSuchMember',
  'cannotKick',
  'notReady', // names
  'noRival',
  'doctrineNeedsTeam',
  'trialIsSolo',
  'staleCommand',
  'shareSpent', // commands, kilobytes
  'notRecorded',
  'armiesHidden',
  // Signature machines
  'signatureUnbuildable',
  'signatureTooStrong', // rating, most
  'signatureUnbonded',
  'signatureTraitTooHigh', // tier
  // Packs
  'noSuchPack', // id
  'packBroken', // problem
  'packTooLarge', // limit
  'packInTheWay', // file
  'tooManyPacks', // limit
  'packDoesNotFit', // field
  // Stored documents
  'documentTooLarge', // limit
  'documentTooDeep', // limit
  'documentTooDense', // limit
  'documentGarbled',
  'documentNotUtf8',
  'documentForeign',
  'documentDamaged', // field
  'documentNewer', // version, supported
  'rulesetMissing', // file
  'rulesetDamaged', // file
  'readFailed', // cause
  'writeFailed', // cause
  'deleteFailed', // cause
] as const;

export const netRefusalSchema = z.object({
  code: z.enum(NET_REFUSAL_CODES),
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
export type NetRefusal = z.infer<typeof netRefusalSchema>;

/** What a player is told without having asked. */
export const NOTICE_CODES = [
  'setAsideDamaged', // file, keptAs
  'needsNewerGame', // file
  'fileUnreadable', // file, cause
  'claimFailed', // cause
  'restoredFromJournal', // round
  'journalLacksRuleset', // code, file
  'journalMissing', // round
  'journalLostMoves', // lost, keptAs
  'journalLostEnd', // round, keptAs
  'journalLostNothing', // keptAs
  'recordingSetAside', // keptAs
  'leftUnsaved', // round, cause
  'leftUnsavedOnHost', // round, cause
  'newerInBrowser', // file
  'designInTwoTabs',
  'armyInTwoTabs',
  'usedPrevious', // file
  'badSetting', // key, value
  'unknownSetting', // key
  'keyTaken', // key, value, rival
  'saveFailed', // cause
  'saveRecovered',
  'replayFailed', // cause
  'playbackFailed', // cause
  'signatureStaysHome', // name, cause
  'signaturesUnread',
  'packMistake', // problem
  'packsReloaded',
  'kicked',
  'replaced',
  'passcodeGuessed', // guesses
  'roomFault',
] as const;
export type Notice = Refusal<(typeof NOTICE_CODES)[number] | 'deleteFailed'>;
