import { useEffect, useState } from "preact/hooks";
import { licencesText } from "../../i18n/texts";
import { reportUnfetched } from "../../state/later";
import { Dialog } from "../../ui/Dialog";
import "./licences.css";

/** As scripts/steps/licences.js writes them. */
interface Notices {
  works: { name: string; texts: number[] }[];
  texts: string[];
}

async function readNotices(): Promise<Notices> {
  const inside = document.getElementById("licences")?.textContent;
  return inside ? JSON.parse(inside) : (await fetch("licences.json")).json();
}

export function LicencesDialog({ onClose }: { onClose(): void }) {
  const { title, about } = licencesText.value;
  const [{ works, texts }, setNotices] = useState<Notices>({ works: [], texts: [] });
  useEffect(() => void readNotices().then(setNotices, reportUnfetched), []);
  return (
    <Dialog title={title} class="licences" onClose={onClose}>
      <p class="muted">{about}</p>
      <div class="licensed-works" lang="en">
        {works.map((work) => (
          <details key={work.name}>
            <summary>{work.name}</summary>
            {work.texts.map((at) => (
              <pre key={at}>{texts[at]}</pre>
            ))}
          </details>
        ))}
      </div>
    </Dialog>
  );
}
