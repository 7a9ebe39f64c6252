import { useState, type ReactNode, type SubmitEvent } from "react";
import { COLOURS, LONGEST_NAME, nameOf, tidyName, type Profile } from "../../files/profile.ts";
import { troubleOf } from "../storage/database.ts";
import { deleteProfile, saveProfile } from "../storage/profiles.ts";
import { forgetUnsaved } from "../storage/saving.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Nib } from "../ui/Nib.tsx";
import { Note, Row } from "../ui/Page.tsx";
import { variables } from "../ui/variables.ts";
import { nibColour } from "./colours.ts";
import styles from "./PlayerForm.module.css";

interface Props {
  readonly profile: Profile;
  readonly all: readonly Profile[];
  /** With the profile, if it was saved. */
  readonly onDone: (saved?: Profile) => void;
}

function problemWith(name: string, others: readonly Profile[]): string | undefined {
  if (name === "") return "Type a name first.";
  if (name.length > LONGEST_NAME) return `A name can have up to ${LONGEST_NAME} letters.`;
  const taken = others.some((other) => other.name.toLowerCase() === name.toLowerCase());
  return taken ? `Someone here is called ${name} already. Add a letter or a number.` : undefined;
}

export function PlayerForm({ profile, all, onDone }: Props): ReactNode {
  const [draft, setDraft] = useState(profile);
  const [problem, setProblem] = useState<string>();
  const [deleting, setDeleting] = useState(false);
  const others = all.filter(({ id }) => id !== profile.id);
  const isNew = others.length === all.length;
  const failed = (error: unknown): void =>
    setProblem(`Nothing was changed: this browser’s storage is ${troubleOf(error)}.`);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const saved = { ...draft, name: tidyName(draft.name) };
    const fault = problemWith(saved.name, others);
    setProblem(fault);
    if (!fault) saveProfile(saved).then(() => onDone(saved), failed);
  }

  function remove(): void {
    deleteProfile(profile.id).then(() => {
      forgetUnsaved(profile.id);
      onDone();
    }, failed);
  }

  const note = problem && <Note alert>{problem}</Note>;
  if (deleting)
    return (
      <Dialog key="delete" title={`Delete ${nameOf(profile)}?`} onClose={() => onDone()}>
        <p>All their scores and replays on this device go too. Only a backup can bring them back.</p>
        {note}
        <Row>
          <Button onClick={() => setDeleting(false)}>Keep</Button>
          <Button look="danger" onClick={remove}>
            Delete for good
          </Button>
        </Row>
      </Dialog>
    );

  return (
    <Dialog
      title={isNew ? "New player" : profile.name ? "Edit player" : "Take a name"}
      onClose={() => onDone()}
    >
      <form className={styles.form} onSubmit={save}>
        <Nib mood="delighted" style={variables({ nib: nibColour(draft) })} />
        <label>
          Name
          <input
            value={draft.name}
            autoComplete="off"
            onChange={({ target }) => setDraft({ ...draft, name: target.value })}
          />
        </label>
        <fieldset>
          <legend>Nib’s colour</legend>
          {COLOURS.map((colour) => (
            <input
              key={colour}
              type="radio"
              name="colour"
              aria-label={colour}
              title={colour}
              style={variables({ nib: nibColour({ colour }) })}
              checked={draft.colour === colour}
              onChange={() => setDraft({ ...draft, colour })}
            />
          ))}
        </fieldset>
        {note}
        <Row>
          <Button type="submit" look="primary">
            Save
          </Button>
          <Button onClick={() => onDone()}>Cancel</Button>
          {!isNew && (
            <Button look="icon" icon="bin" onClick={() => setDeleting(true)}>
              Delete
            </Button>
          )}
        </Row>
      </form>
    </Dialog>
  );
}
