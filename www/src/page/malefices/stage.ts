// Which question is put to the GM now.

import { callQuestion } from "./call.js";
import { damageQuestion } from "./damage.js";
import { latecomerQuestion } from "./latecomer.js";
import { PROMPTS } from "./prompt.js";
import { type Asking, asking, type Question } from "./question.js";
import { roleOf, type Scene } from "./scene.js";
import { castQuestion, foesQuestion } from "./set-up.js";

export interface Stage extends Question {
  /** Changes with the question, and not when the GM edits something else in the meantime. */
  key: string;
  ask: Asking;
}

export function stage(scene: Scene): Stage {
  const { words, view } = scene;
  const { cue, owed, phase, way } = view;
  const put = (subject: unknown[], question: (ask: Asking) => Question): Stage => {
    const key = JSON.stringify([view.sequence, ...subject]);
    const ask = asking(scene, key);
    return { ...question(ask), key, ask };
  };
  if (view.undecidedFoes.length > 0) return put(["foes", view.undecidedFoes], foesQuestion);
  if (phase === "setup") return put(["cast"], castQuestion);
  if (owed) return put(["damage", owed], (ask) => damageQuestion(ask, owed));
  const late = roleOf(scene, view.latecomers[0] ?? "");
  if (late) return put(["late", late.id], (ask) => latecomerQuestion(ask, late));
  const actor = cue && roleOf(scene, cue.id);
  if (!actor) return put(["nobody"], () => ({ title: words.malefices.nobodyLeft, body: words.malefices.bringSomeone }));
  const subject = [phase, cue.task, cue.id, cue.prepared, cue.action, cue.target, cue.defence, actor.forces.length];
  const prompt = way === "full" && cue.task !== "next" ? PROMPTS[cue.task] : callQuestion;
  return put(subject, (ask) => prompt(ask, cue, actor));
}

/** Takes back the last tap towards an answer. False if there was none. */
export function takeBack({ answer, note }: Asking): boolean {
  if (answer.aiming) note({ aiming: undefined });
  else if (answer.deeds?.length) note({ deeds: answer.deeds.slice(0, -1) });
  else if (answer.special) note({ special: undefined });
  else if (answer.turned) note({ turned: false });
  else return false;
  return true;
}
