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

// The demo's own tools. `state`, `ui`, `request` and `installSnapshot` are the page's.
{
  const use = async (name, button) => {
    const last = ui.messageList.lastElementChild;
    button.disabled = true;
    try {
      await request(`/demo/${name}`, "POST");
      // Every message is drawn again, or it would still say "in 1 day" of a deadline that has passed.
      await installSnapshot(await request("/api/state"), true);
      while (!window.simcordPreview.ready && !state.closed) await new Promise((done) => setTimeout(done, 50));
      // To the first of the new messages, so that a day is read in its order.
      (last?.nextElementSibling ?? ui.messageList.lastElementChild)?.scrollIntoView();
    } finally {
      button.disabled = false;
    }
  };

  for (const [name, label] of [["choose", "Choose a game"], ["skip", "Skip a day"]]) {
    const button = Object.assign(document.createElement("button"), {
      type: "button", className: "toolbar-button demo-tool", textContent: label,
    });
    button.addEventListener("click", () => use(name, button));
    ui.refresh.before(button);
  }

  document.title = "Slowdelve demo";
  document.querySelector(".preview-brand strong").textContent = "Slowdelve";
  document.querySelector(".preview-brand small").textContent = "demo, on SimCord";
  ui.shell.classList.add("messages-closed");
  updateWorkbenchIsolation();
}

// A reply comes at the foot of the channel, where someone who has scrolled up would miss it.
{
  const { timeline } = ui;
  let asked = false;

  ui.composerForm.addEventListener("input", () => { asked = true; });
  timeline.addEventListener("click", (event) => {
    const message = event.target.closest("button.component-button")?.closest(".channel-message");
    const scrolledUp = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight > 1;
    // A private message is edited where it is.
    asked = Boolean(scrolledUp && message && !message.querySelector(".message-ephemeral-note"));
  }, { capture: true });

  new MutationObserver(() => {
    if (!asked) return;
    asked = false;
    timeline.scrollTop = timeline.scrollHeight;
    // At once, or the page would put back the place that it last heard of.
    timeline.dispatchEvent(new Event("scroll"));
  }).observe(ui.messageList, { childList: true });
}
