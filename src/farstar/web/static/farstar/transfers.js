// Shows how far the import or export of a campaign has got.
const ASK_EVERY_MS = 400;
// An export that the server has not heard of by then was refused, or the browser never asked for it.
const MOST_WAITS = 25;
const WORDS = {
  sending: "Sending the file",
  waiting: "Getting ready",
  checking: "Checking the campaign",
  saving: "Saving the campaign",
  writing: "Writing the file",
  done: "The file is written. Look among your downloads.",
  stopped: "The export stopped before the end, so that file is no good. Try again.",
};

const box = document.querySelector("[data-transfer]");
const bar = box.querySelector("progress");
// The job that the bar shows. An answer about any other comes too late.
let shown = "";

function draw({ stage, share }) {
  const words = box.querySelector("[role=status]");
  if (words.textContent !== WORDS[stage]) words.textContent = WORDS[stage];
  if (stage === "waiting") bar.removeAttribute("value");
  else bar.value = share;
  box.hidden = false;
}

async function follow(job, mostWaits) {
  shown = job;
  draw({ stage: "waiting" });
  for (let waits = 0; shown === job; ) {
    await new Promise((wake) => setTimeout(wake, ASK_EVERY_MS));
    let progress = await fetch(`${box.dataset.transfer}?job=${job}`).then((reply) => reply.json()).catch(() => ({}));
    if (shown !== job) return;
    if (!progress.stage || progress.stage === "waiting") {
      if (++waits < mostWaits) continue;
      progress = { stage: "stopped", share: 0 };
    }
    draw(progress);
    if (["done", "stopped"].includes(progress.stage)) return;
  }
}

// The browser itself saves the file as it comes, so a large one never sits in the page's memory.
document.querySelector("[data-export]")?.addEventListener("click", ({ currentTarget: link }) => {
  const job = crypto.getRandomValues(new Uint32Array(4)).join("-");
  link.search = `?job=${job}`;
  follow(job, MOST_WAITS);
});

const form = box.closest("form");
form?.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  draw({ stage: "sending", share: 0 });
  xhr.upload.addEventListener("progress", ({ loaded, total }) => draw({ stage: "sending", share: loaded / total }));
  xhr.upload.addEventListener("load", () => follow(requestConfig.headers["Idempotency-Key"], Infinity));
  xhr.addEventListener("loadend", () => {
    shown = "";
    box.hidden = true;
  });
});
