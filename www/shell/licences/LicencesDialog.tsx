import { licencesText } from "../../i18n/texts";
import { Dialog } from "../../ui/Dialog";
import "./licences.css";

/** As scripts/steps/licences.js writes them into the page. */
interface Notices {
  works: { name: string; texts: number[] }[];
  texts: string[];
}

export function LicencesDialog({ onClose }: { onClose(): void }) {
  const { title, about } = licencesText.value;
  const { works, texts }: Notices = JSON.parse(
    document.getElementById("licences")?.textContent ?? "",
  );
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
