import type { ReactNode } from "react";
import { Page, Section } from "../ui/Page.tsx";
import { VolumeSliders } from "../ui/Sound.tsx";

export function Settings(): ReactNode {
  return (
    <Page title="Settings">
      <Section title="Sound">
        <VolumeSliders />
      </Section>
    </Page>
  );
}
