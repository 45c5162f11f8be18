// Gives the game the referee's verdicts, and tells the player of a finish.

export function watchEnding({ game, referee, helper, selection, dialogs }) {
  let shown = null;
  referee.addEventListener("change", () => {
    if (!referee.settled || !game.judge(referee.finish?.status === "solved")) return;
    helper.dismiss();
    selection.set([]);
    shown = dialogs.solved(referee.finish) ?? shown;
  });
  // Another tab may take the finish back.
  game.addEventListener("change", () => game.solved || shown?.close());
}
