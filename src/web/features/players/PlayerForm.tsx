import { plural, t } from "@lingui/core/macro";
import { useState, type ReactNode, type SubmitEvent } from "react";
import { tidy } from "../../../files/encodings/text.ts";
import { COLOURS, LONGEST_NAME, type Profile } from "../../../files/profile.ts";
import { storageFaultOf } from "../../storage/database.ts";
import { isSameName } from "../../storage/identity.ts";
import { joinProfiles } from "../../storage/joining.ts";
import { deleteProfile, saveProfile } from "../../storage/players.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Note, Row } from "../../ui/Layout.tsx";
import { nibColour } from "../../ui/nib-colour.ts";
import { Nib } from "../../ui/Nib.tsx";
import { variables } from "../../ui/variables.ts";
import { ConfirmDelete, ConfirmJoin } from "./Confirmations.tsx";
import styles from "./PlayerForm.module.css";

interface Props {
  readonly profile: Profile;
  readonly all: readonly Profile[];
  /** With the profile, if it was saved. */
  readonly onDone: (saved?: Profile) => void;
}

function problemWith(name: string, isTaken: boolean): string | undefined {
  if (name === "") return t`Type a name first.`;
  const most = LONGEST_NAME;
  if (name.length > most)
    return plural(most, {
      one: `A name can have up to # letter.`,
      other: `A name can have up to # letters.`,
    });
  return isTaken ? t`Someone here is called ${name} already. Add a letter or a number.` : undefined;
}

function nameOfColour(colour: Profile["colour"]): string {
  return {
    white: t({ message: `white`, comment: "A colour" }),
    green: t({ message: `green`, comment: "A colour" }),
    yellow: t({ message: `yellow`, comment: "A colour" }),
    orange: t({ message: `orange`, comment: "A colour" }),
    red: t({ message: `red`, comment: "A colour" }),
    pink: t({ message: `pink`, comment: "A colour" }),
    violet: t({ message: `violet`, comment: "A colour" }),
    blue: t({ message: `blue`, comment: "A colour" }),
  }[colour];
}

function titleFor({ name }: Profile, isNew: boolean): string {
  if (isNew) return t`New player`;
  return name ? t`Edit player` : t({ message: `Take a name`, comment: "A guest chooses a name" });
}

export function PlayerForm({ profile, all, onDone }: Props): ReactNode {
  const [draft, setDraft] = useState(profile);
  const [problem, setProblem] = useState<string>();
  const [asking, setAsking] = useState<"delete" | "join">();
  const others = all.filter(({ id }) => id !== profile.id);
  const isNew = others.length === all.length;
  const name = tidy(draft.name);
  const namesake = others.find((other) => name !== "" && isSameName(other.name, name));
  const back = (): void => setAsking(undefined);

  function finish(work: Promise<void>, saved?: Profile): void {
    work.then(
      () => onDone(saved),
      (error: unknown) => {
        back();
        setProblem(
          storageFaultOf(error) === "full"
            ? t`Nothing was changed: this browser’s storage is full.`
            : t`Nothing was changed: this browser’s storage is blocked.`,
        );
      },
    );
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const fault = problemWith(name, isNew && namesake !== undefined);
    setProblem(fault);
    if (fault) return;
    // Another tab may have changed the rest since the form opened.
    const saved = { ...(all.find(({ id }) => id === profile.id) ?? profile), name, colour: draft.colour };
    if (namesake) setAsking("join");
    else finish(saveProfile(saved), saved);
  }

  if (asking === "delete") {
    const remove = (): void => finish(deleteProfile(profile.id));
    return <ConfirmDelete profile={profile} onYes={remove} onNo={back} />;
  }
  if (asking === "join" && namesake)
    return (
      <ConfirmJoin profile={namesake} onYes={() => finish(joinProfiles(profile.id, namesake))} onNo={back} />
    );

  return (
    <Dialog title={titleFor(profile, isNew)} onClose={() => onDone()}>
      <form className={styles.form} onSubmit={save}>
        <Nib mood="delighted" style={variables({ nib: nibColour(draft) })} />
        <label>
          {t`Name`}
          <input
            value={draft.name}
            dir="auto"
            autoComplete="off"
            onChange={({ target }) => setDraft({ ...draft, name: target.value })}
          />
        </label>
        <fieldset>
          <legend>{t`Nib’s colour`}</legend>
          {COLOURS.map((colour) => (
            <input
              key={colour}
              type="radio"
              name="colour"
              aria-label={nameOfColour(colour)}
              title={nameOfColour(colour)}
              style={variables({ nib: nibColour({ colour }) })}
              checked={draft.colour === colour}
              onChange={() => setDraft({ ...draft, colour })}
            />
          ))}
        </fieldset>
        {problem && <Note alert>{problem}</Note>}
        <Row>
          <Button type="submit" look="primary">
            {t`Save`}
          </Button>
          <Button onClick={() => onDone()}>{t`Cancel`}</Button>
          {!isNew && (
            <Button look="icon" icon="bin" onClick={() => setAsking("delete")}>
              {t`Delete`}
            </Button>
          )}
        </Row>
      </form>
    </Dialog>
  );
}
