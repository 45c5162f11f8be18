// What the page does when the referee calls the grid solved.

export function watchEnding({ game, referee, helper, selection, dialogs }) {
  referee.addEventListener("change", () => {
    if (referee.finish?.status !== "solved" || game.solved) return;
    game.finish();
    helper.dismiss();
    selection.set([]);
    dialogs.solved(referee.finish);
  });
}
