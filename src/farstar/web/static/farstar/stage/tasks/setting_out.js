// The referee picks the square for a new thing.
import { openDialog, page } from "../table.js";
import { cancelButton, finish } from "./task.js";

export function settingOut() {
  const task = {
    name: "set-out",
    takesEveryTap: true,
    tap(cell) {
      finish(task);
      openDialog(page.addThing, { at: `${cell}` });
    },
    marks: () => [],
    bar: () => ({ title: "Add a thing", hint: "Tap its square. A lock on a door is that door's.", buttons: [cancelButton()] }),
  };
  return task;
}
