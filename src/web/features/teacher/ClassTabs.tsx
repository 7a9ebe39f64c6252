import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { classPageOf } from "../../widgets/class/addresses.ts";
import styles from "./ClassPage.module.css";

const TABS = ["today", "homework", "progress", "pupils"] as const;
export type Tab = (typeof TABS)[number];

export function tabNamed(name: string | null): Tab {
  return TABS.find((tab) => tab === name) ?? "today";
}

interface Props {
  readonly classId: string;
  readonly name: string;
  readonly current: Tab;
  readonly onChoose: (tab: Tab) => void;
}

export function ClassTabs({ classId, name, current, onChoose }: Props): ReactNode {
  const titles: Record<Tab, string> = {
    today: t`Today`,
    homework: t`Homework`,
    progress: t`Progress`,
    pupils: t`Pupils`,
  };
  return (
    <nav className={styles.tabs} aria-label={name}>
      {TABS.map((tab) => (
        <a
          key={tab}
          href={`${classPageOf(classId)}&tab=${tab}`}
          aria-current={tab === current && "page"}
          onClick={(event) => {
            if (event.ctrlKey || event.metaKey || event.shiftKey) return;
            // Following the link would load the class again, and move the focus.
            event.preventDefault();
            history.replaceState(null, "", event.currentTarget.href);
            onChoose(tab);
          }}
        >
          {titles[tab]}
        </a>
      ))}
    </nav>
  );
}
