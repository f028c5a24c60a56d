/** Takes the player's folders and secrets out of a log, so that a bug report can be shared unread. */

/** A URL, a Windows drive or share, or a path from the root. The host's own routes are no secret. */
const PATH_START = /\b[a-z]+:\/\/|\b[a-z]:[\\/]|\\\\|(?<![\p{L}\p{N}.])\/(?!api\/|\s|$)/iu;
const GAME_FILE = /^[\w.-]+\.(?:[cm]?js|tsx?|css|html|jsonl?|journal|ini|log|previous|tmp)\b/;
/** What may follow a folder's name in a message. */
const AFTER_NAME = /['"]?$|['"]?: /;
const SECRET = /(\b(?:owner|secret|token|ticket|passcode)["']?\s*[=:]\s*|\bBearer )(?:"[^"]*"|\S+)/gi;

export function redact(text: string): string {
  return text.split('\n').map(withoutFolders).join('\n').replaceAll(SECRET, '$1<secret>');
}

/** A folder's name can hold spaces, quotes and brackets, so all from the first path to the last slash counts as one. */
function withoutFolders(line: string): string {
  const start = line.search(PATH_START);
  if (start < 0) return line;
  const last = line.slice(Math.max(line.lastIndexOf('/'), line.lastIndexOf('\\')) + 1);
  const kept = GAME_FILE.test(last) ? `/${last}` : last.slice(last.search(AFTER_NAME));
  return `${line.slice(0, start)}<folder>${kept}`;
}
