import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { isDone } from "../../../api/verdict.ts";
import "../../storage/class/sending.ts";
import { signedInPupil$ } from "../../storage/class/signed-in-pupil.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { JoinOffer } from "../../widgets/live/JoinOffer.tsx";
import { WayBack } from "../../widgets/live/WayBack.tsx";
import styles from "./ClassTile.module.css";

/** The way to a class from the home page. It is yellow only where it is the next step, as it is while there is work to do. */
export function ClassTile({ isNext }: { readonly isNext: boolean }): ReactNode {
  const overview = useLatest(signedInPupil$);
  const toDo = overview?.assignments.filter((assignment) => !isDone(assignment)).length ?? 0;
  return (
    <>
      {overview ? <JoinOffer pupil={overview.id} /> : <WayBack />}
      <a className={styles.tile} href="#/class" data-next={isNext || toDo > 0 || undefined}>
        <Icon name="list" />
        {overview ? t`My class` : t`Sign in to my class`}{" "}
        {toDo > 0 && <b>{plural(toDo, { one: `# to do`, other: `# to do` })}</b>}
      </a>
    </>
  );
}
