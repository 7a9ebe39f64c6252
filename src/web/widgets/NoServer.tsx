import { t } from "@lingui/core/macro";

import type { ReactNode } from "react";
import { Section } from "../ui/Layout.tsx";
import { Page } from "./Page.tsx";

export function NoServer(): ReactNode {
  return (
    <Page title={t({ message: `Classes`, comment: "School classes" })}>
      <Section title={t`This arcade has no classes`}>
        <p>{t`Every game works without one. If your teacher gave you a card, open the address that is on it.`}</p>
        <p>
          <a href="#/collect">{t`For teachers`}</a>
        </p>
      </Section>
    </Page>
  );
}
