import { t } from "@lingui/core/macro";
import { VolumeSliders } from "../../../../play/frame/SoundControls.tsx";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { restart, type FlippyBitUi } from "../../actions.ts";
import { HowToFlip } from "../../Countdown.tsx";
import { Hex } from "../../Hex.tsx";
import { Lesson } from "../../Lesson.tsx";
import { HEX } from "../../notation.tsx";
import { switchesIn } from "../../parts.tsx";
import { flippyBitScreen } from "../../screen.tsx";
import { classicOnly } from "../../../../../games/flippy-bit/classic-only.ts";
import { withElements } from "../../../../ui/language/with-elements.tsx";
import { Unbroken } from "../../../../play/explaining/Unbroken.tsx";

const usual = flippyBitScreen(classicOnly, {
  Label: Hex,
  how: ({ settings }) => (
    <HowToFlip check={settings.check}>
      {withElements(
        (hex, bits, firstSum, secondSum) =>
          t({
            message: `Hex ${hex} is ${bits}, as ${firstSum} and ${secondSum}`,
            comment: "Hex 5C is 0101 1100, because 5 = 4 + 1 and C = 8 + 4",
          }),
        <Hex text="5C" />,
        <b dir="ltr">0101 1100</b>,
        <Unbroken>5 = 4 + 1</Unbroken>,
        <Unbroken>C = 8 + 4</Unbroken>,
      )}
    </HowToFlip>
  ),
  Controls: switchesIn(HEX),
  whilePaused: () => <VolumeSliders music={false} />,
  lesson: ({ targets: [missed], row }, why) =>
    missed && <Lesson why={why} notation={HEX} wanted={missed.value} row={row} />,
});

export const gameScreen: GameScreen<FlippyBitUi> = { ...usual, keys: { ...usual.keys, r: restart } };
