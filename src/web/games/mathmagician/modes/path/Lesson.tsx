import { use, type ReactNode } from "react";
import { explainText } from "../../../../../arithmetic/explaining/explain.ts";
import { spoken } from "../../../../../arithmetic/numbers/speech.ts";
import type { NumberStep } from "../../../../../arithmetic/path/step.ts";
import { isBeforeReading } from "../../../../../arithmetic/path/worlds.ts";
import { mapAddress, stepAddress } from "../../../../../core/path.ts";
import { numbersPath } from "../../../../../games/mathmagician/numbers-path.ts";
import { HearAgain } from "../../../../play/frame/HearAgain.tsx";
import { Card } from "../../../../play/frame/Overlay.tsx";
import { GamePageContext } from "../../../../play/frame/page-context.ts";
import type { ViewProps } from "../../../../play/loop/game-screen.ts";
import { Button, LinkButton } from "../../../../ui/Button.tsx";
import { Maths } from "../../../../ui/Maths.tsx";
import { Nib } from "../../../../ui/Nib.tsx";
import { takeFocus } from "../../../../ui/take-focus.ts";
import { startGame, type MathMagicianUi } from "../../actions.ts";
import paper from "../../explaining/Working.module.css";
import { sayWorking, Working } from "../../explaining/Working.tsx";
import styles from "./Path.module.css";

interface Props extends Pick<ViewProps<MathMagicianUi>, "dispatch"> {
  readonly step: NumberStep;
}

export function MapLink(): ReactNode {
  return (
    <LinkButton look="icon" icon="map" href={mapAddress(numbersPath)}>
      Map
    </LinkButton>
  );
}

/** One question, worked through. */
export function Lesson({ step, dispatch }: Props): ReactNode {
  const { isAssignment } = use(GamePageContext);
  const explanation = explainText(step.example);
  const way = explanation ? sayWorking(explanation) : "";
  return (
    <Card title={step.title} nib={<Nib wizard />}>
      <div className={[paper.paper, styles.example].join(" ")} tabIndex={0} role="group" aria-label="Example">
        <p className={paper.asked}>
          <Maths text={step.example} />
        </p>
        {explanation && <Working explanation={explanation} />}
      </div>
      <div className={styles.ways}>
        <Button look="primary" icon="play" onClick={() => dispatch(startGame)}>
          Try it
        </Button>
        <HearAgain
          line={`${step.title}. ${spoken(step.example)}. ${way} Press the yellow button to try.`}
          atOnce={isBeforeReading(step)}
        />
        {!isAssignment && <LinkButton href={stepAddress(numbersPath, step)}>Skip</LinkButton>}
        {!isAssignment && <MapLink />}
      </div>
    </Card>
  );
}

export function LessonDone({
  step,
  isFinished,
  dispatch,
}: Props & { readonly isFinished: boolean }): ReactNode {
  const { isAssignment = false, watching = false } = use(GamePageContext);
  return (
    <Card
      title={isFinished ? "Now on your own!" : "Stopped early"}
      nib={<Nib wizard mood={isFinished ? "delighted" : "happy"} />}
    >
      {!watching && (
        <div className={styles.ways}>
          {!isAssignment && (
            <LinkButton ref={takeFocus} look="primary" icon="play" href={stepAddress(numbersPath, step)}>
              Continue
            </LinkButton>
          )}
          <Button icon="restart" onClick={() => dispatch(startGame)}>
            More with help
          </Button>
          {isBeforeReading(step) && <HearAgain line="Press the yellow button to play on your own." atOnce />}
          {!isAssignment && <MapLink />}
        </div>
      )}
    </Card>
  );
}
