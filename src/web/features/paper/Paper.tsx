import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { readTopics } from "../../../arithmetic/syllabus/topics.ts";
import { variantOf } from "../../../core/board.ts";
import { readSetup } from "../../../core/setup.ts";
import { flippyBit } from "../../../games/flippy-bit/game.ts";
import { paper } from "../../../games/flippy-bit/modes/paper.ts";
import { card } from "../../games/flippy-bit/modes/paper/card.tsx";
import { modeLink } from "../../play/mode-link.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { HandOut, SetWorkLink } from "../../ui/HandOut.tsx";
import { translate } from "../../ui/language/words.ts";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { OptionField } from "../../widgets/OptionField.tsx";
import { Page } from "../../widgets/Page.tsx";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import { useChosenOptions } from "../../widgets/useChosenOptions.ts";

const MODE = { game: flippyBit.name, mode: "paper" };

/** `topics` are those to start from, as a path's map suggests them. */
export function Paper({ topics }: { readonly topics: string | null }): ReactNode {
  const suggested: Record<string, string> = topics && readTopics(topics) ? { topics } : {};
  const { changed, choose } = useChosenOptions(`${MODE.game} ${MODE.mode}`, suggested);
  const chosen = { ...suggested, ...changed };
  const [isHandingOut, setHandingOut] = useState(false);
  const setup = readSetup(flippyBit, Object.entries({ mode: MODE.mode, ...chosen }));
  const options = setup.ok ? variantOf(flippyBit, setup.value) : "";
  const quiz = setup.ok ? setup.value.settings.quiz : undefined;
  const hash = modeLink(MODE, options);
  return (
    <Page title={translate(paper.title)} tool={<PlayerChip />}>
      <Row>
        <LinkButton look="primary" icon="play" href={hash}>{t`Start`}</LinkButton>
        {card().links?.(options)}
        <SetWorkLink hash={hash} />
        <Button icon="copy" onClick={() => setHandingOut(true)}>
          {t({ message: `Share`, comment: "Button" })}
        </Button>
      </Row>
      <Section title={t`What shall it ask?`}>
        {card().fields?.map((field) => (
          <OptionField
            key={field.name}
            mode={paper}
            field={field}
            value={chosen[field.name]}
            onChange={(value) => choose(field.name, value)}
          />
        ))}
        {quiz && quiz.topics.length > quiz.count && (
          <Note>{t`There are more topics than questions, so some will be left out.`}</Note>
        )}
      </Section>

      {isHandingOut && (
        <HandOut title={translate(paper.title)} hash={hash} onClose={() => setHandingOut(false)} />
      )}
    </Page>
  );
}
