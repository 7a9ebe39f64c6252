import { CLASSROOM_PORT, DEFAULT_PORT } from "./commands/site.ts";

export const HELP = `Nibble Arcade: three learning games.

  nibble [serve] [--port N] [--host H] [--frame-origins SITE,…]
      Serves the arcade on 127.0.0.1, port ${DEFAULT_PORT} or the next free one.
      --host 0.0.0.0 lets in other devices on your network.
      --frame-origins names the sites that may embed its games.

  nibble export DIR
      Writes the static site, for any web host.

  nibble verify FILE... [--json]
      Plays replays again, and prints a line for each. This proves that the
      moves give the score, not that a person made them.

  nibble questions FILE [--json | --to csv|gift] [--correct WAY] [CHOICES]
      Reads a question list (text, CSV, xlsx, Anki, GIFT, Aiken or Moodle XML)
      as the arcade would, and prints each question with its answer, and each
      problem with its row. --correct says how the right choice is marked:
      value, letter, position (from 1) or index (from 0).

  nibble roster FILE [--json] [--order given-first|family-first] [CHOICES]
                     [--sheet NAME] [--roles FILE|none]
      Reads a class roster in the same way, and prints each pupil's name.
      --roles is OneRoster's roles.csv, if that is not beside FILE.

      CHOICES settle what a file leaves unclear:
      --columns A,B,…   what each column holds. In a list: question, answer,
                        choice, wrong, unit, type, picture or ignore. In a
                        roster: given, family, name, preferred, particle,
                        usual or ignore.
      --header N|none   the row of the headings
      --separator S     tab, comma, semicolon, bar, spaces or none
      --encoding E      such as windows-1250

  nibble marks FILE... [--task ADDRESS] [--json]
      Verifies the hand-in links in any text, CSV, xlsx or zip, and prints each
      pupil's best score on each piece of work, and each problem with its row.
      --task is the work's link: only games played as it sets them count.

  nibble scorm ADDRESS FILE.zip [--goal N]
      Writes a SCORM 1.2 package that plays a game's address or a link to work.
      --goal is the score that passes, in the game's points and not in per
      cent. A mode with no highest score needs one, except a guardian.
      A package is in English, or in the language of lang= in the address.

  nibble paths [--json]
      Prints each step of the learning paths, with its school year, its Common
      Core standard and its address.

  nibble classroom [--data DIR] [--database URL] [--port N] [--host H]
      Serves the arcade with classes, on 127.0.0.1, port ${CLASSROOM_PORT}. They are kept
      in DIR (./nibble-data), or on PostgreSQL with --database postgres://…
      --host 0.0.0.0 lets in the room's devices.

  nibble classroom add-teacher NAME [--data DIR] [--database URL]
      Adds a teacher, or resets a password. It asks for the password, and asks
      before it replaces one or makes a new database. Given the password on
      standard input, it asks nothing.

  nibble classroom set-admin NAME [--data DIR] [--database URL]
      Makes that teacher the one who invites colleagues and resets passwords
      in the browser, in place of the first teacher.

  nibble classroom erase-teacher NAME [--data DIR] [--database URL]
      Erases the account and the lists of a teacher who owns no class.

  nibble classroom backup FILE [--data DIR] [--database URL]
  nibble classroom restore FILE [--data DIR] [--database URL]
      Backs up everything, even while the server runs, or restores a backup
      into an empty database of either kind.

  nibble --help, nibble --version

Exit 0 is success, 1 a refused file or another failure, and 2 wrong usage.`;
