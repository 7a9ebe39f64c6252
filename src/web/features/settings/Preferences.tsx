import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useState, type ReactNode } from "react";
import { nameOrGuest } from "../../../files/profile.ts";
import { hasVoice$, say } from "../../audio/voice.ts";
import { CABINETS } from "../../games/list.ts";
import { changePlayer } from "../../storage/players.ts";
import { player$ } from "../../storage/profiles.ts";
import { translate } from "../../ui/language/words.ts";
import { Note, Section } from "../../ui/Layout.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { SpeedSelect } from "../../widgets/SpeedSelect.tsx";
import styles from "./Preferences.module.css";
import { spokenSum } from "../../ui/language/sums.ts";
import { i18n } from "@lingui/core";

export function Speeds(): ReactNode {
  const player = useLatest(player$);
  const playerName = translate(nameOrGuest(player));
  return (
    <Section title={t`Speed`}>
      <p>
        {t`Give ${playerName} more time, in every mode of a game. Slower games teach just as much, and have best scores of their own.`}
      </p>
      <div className={styles.speeds}>
        {CABINETS.map(({ name, title }) => (
          <SpeedSelect key={name} game={name} label={title} />
        ))}
      </div>
      <Switch
        label={t`Practice without a clock`}
        hint={t`In the Practice mode of Flippy Bit and MathMagician, each question waits for its answer.`}
        on={player.untimed ?? false}
        onChange={(untimed) => changePlayer({ untimed })}
      />
    </Section>
  );
}

export function Senses(): ReactNode {
  const { readAloud = false, calm = false } = useLatest(player$);
  const [hasVoice, setHasVoice] = useState(true);
  const language = new Intl.DisplayNames(i18n.locale, { type: "language" }).of(i18n.locale) ?? i18n.locale;
  useEffect(() => {
    const subscription = hasVoice$.subscribe(setHasVoice);
    return () => subscription.unsubscribe();
  }, []);
  return (
    <Section title={t`Seeing and hearing`}>
      <Switch
        label={t`Read questions aloud`}
        hint={t`In Flippy Bit and MathMagician, press T or tap the sky to hear one again. With a screen reader, leave this off.`}
        on={readAloud}
        onChange={(on) => {
          changePlayer({ readAloud: on });
          if (on) say(`${spokenSum("7 × 8")}.`);
        }}
      />
      {readAloud && !hasVoice && (
        <Note alert>
          {t({
            message: `This device has no ${language} voice of its own, so nothing can be read aloud. Add one in its speech or language settings.`,
            comment: "The placeholder is the name of the page’s language, as a noun",
          })}
        </Note>
      )}
      <Switch
        label={t`Less motion`}
        hint={t`No shakes, sparks or bursts. Also on whenever your device asks for it.`}
        on={calm}
        onChange={(on) => changePlayer({ calm: on })}
      />
      <p>
        <Trans>
          Text size, dark or light, and high contrast follow your device.{" "}
          <a href="#/accessibility">More about accessibility</a>
        </Trans>
      </p>
    </Section>
  );
}
