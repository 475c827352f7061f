// The page ignores a button while an earlier press is under way. Such a press waits here instead.
{
  const waiting = [];
  const blocked = (button) => button.getAttribute("aria-disabled") === "true";
  let underWay = null;

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button.component-button");
    if (!button) return;
    if (!blocked(button)) underWay = button;
    // A double click is one press.
    else if (button !== underWay && !waiting.includes(button)) waiting.push(button);
  }, { capture: true });

  setInterval(() => {
    // An edit replaces a message's buttons, and a press was meant for what the message said then.
    while (waiting.length && !waiting[0].isConnected) waiting.shift();
    if (waiting.length && !blocked(waiting[0])) waiting.shift().click();
  }, 50);
}
