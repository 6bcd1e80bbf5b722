// @ts-check
// Lets the browser's Back close a dialog that fills the screen, instead of leaving the table.

export function closeOnBack(/** @type {HTMLDialogElement} */ box) {
  const close = () => box.close();
  history.pushState("dialog", "");
  addEventListener("popstate", close);
  box.addEventListener("close", () => {
    removeEventListener("popstate", close);
    if (history.state === "dialog") history.back();
  });
}
