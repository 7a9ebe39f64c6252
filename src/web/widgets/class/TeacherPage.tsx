import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";

import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { Page, type PageProps } from "../Page.tsx";
import { RESULTS_PAGE, setWorkPageOf } from "./addresses.ts";
import styles from "./TeacherPage.module.css";
import { isPupil, player$ } from "../../storage/profiles.ts";
import { isOnClassServer } from "../../ui/class-server.ts";

type Area = "classes" | "set-work" | "results" | "lists" | "whiteboard";

interface Props extends Omit<PageProps, "menu"> {
  readonly area: Area;
  /** The class that is shown, and that work would be set for. */
  readonly classId?: string | undefined;
}

function areas(classId: string | undefined): readonly (readonly [Area, IconName, string, href: string])[] {
  return [
    ["classes", "grid", t({ message: `Classes`, comment: "School classes" }), "#/teacher"],
    ["set-work", "plus", t`Set work`, setWorkPageOf(classId)],
    ["results", "chart", t`Results`, RESULTS_PAGE],
    ["lists", "list", t`Lists`, "#/lists"],
    ["whiteboard", "film", t`Whiteboard`, "#/board"],
  ];
}

/** The frame of a teacher's pages, with the same way from each to the others. */
export function TeacherPage({ area, classId, children, ...page }: Props): ReactNode {
  // Pupils have lists too.
  if (area === "lists" && isPupil(player$.value.id)) return <Page {...page}>{children}</Page>;
  const offered = areas(classId).filter(([one]) => one !== "classes" || one === area || isOnClassServer());
  const menu = (
    <nav className={styles.menu} aria-label={t`For teachers`} data-inner={page.back && ""}>
      <p aria-hidden="true">
        <Nib /> {t`For teachers`}
      </p>
      {offered.map(([one, icon, title, href]) => (
        <a key={one} href={href} aria-current={one === area}>
          <Icon name={icon} />
          <span>{title}</span>
        </a>
      ))}
    </nav>
  );
  return (
    <Page {...page} menu={menu}>
      {children}
    </Page>
  );
}

interface ColumnsProps {
  /** The top of the narrow column. Where there is one column, it comes first. */
  readonly lead?: ReactNode;
  readonly side?: ReactNode;
  /** For a form, whose halves matter alike. */
  readonly isEven?: true;
  readonly children: ReactNode;
}

/** A wide column and a narrow one, as far as there is room. */
export function Columns({ lead, side, isEven, children }: ColumnsProps): ReactNode {
  return (
    <div className={styles.columns} data-even={isEven}>
      {lead && <div className={styles.lead}>{lead}</div>}
      <div className={styles.main}>{children}</div>
      {side && <div className={styles.side}>{side}</div>}
    </div>
  );
}
