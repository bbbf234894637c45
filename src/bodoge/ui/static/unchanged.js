// Half of a table's page is sheets and lines of the log that are as they were. They are not parsed again.

// An item or a section with an id, and none of its kind inside. Those in a template are not on the page.
const PART = /<template\b.*?<\/template>|<(li|section)\b[^>]* id="([^"]+)"(?:(?!<\1\b).)*?<\/\1>/gs;

const touches = new MutationObserver(forget);
let shown = new Map(); // By id, the markup of each part that no script has touched since.

function forget(records) {
  for (const { target } of records) for (let node = target; node; node = node.parentNode) shown.delete(node.id);
}

export const isUnchanged = (element) => element.hasAttribute("data-unchanged");

// Calls `change` with the markup, in which each unchanged part is an empty stand-in.
export function withoutUnchanged(html, change) {
  forget(touches.takeRecords());
  touches.disconnect();
  const before = shown;
  shown = new Map();
  change(
    html.replace(PART, (part, tag, id) => {
      if (id) shown.set(id, part);
      return before.get(id) === part ? `<${tag} id="${id}" data-unchanged></${tag}>` : part;
    }),
  );
  // A stand-in reaches the page when what holds it is new.
  for (const standIn of document.querySelectorAll("[data-unchanged]")) standIn.outerHTML = shown.get(standIn.id);
  touches.observe(document.getElementById("live"), { subtree: true, childList: true, attributes: true, characterData: true });
}
