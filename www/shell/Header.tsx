import { computed } from "@preact/signals";
import type { Tab } from "../../pkg/ardoise.js";
import { shellText, simpleText } from "../i18n/texts";
import { modelOptions } from "../models/registry";
import { needsFile } from "../state/autosave";
import { send } from "../state/engine";
import { modelChoice, offeredModels, status, tab, tabs } from "../state/frame";
import { dismissWhere } from "../state/notices";
import { chooseView, simpleView } from "../state/view";
import { Detail } from "../ui/Detail";
import { Guard } from "../ui/Guard";
import { Icon, IconButton } from "../ui/Icon";
import { Segmented } from "../ui/inputs";
import { isEmbedded } from "./files/arrival";
import { FileMenu } from "./files/FileMenu";
import { LanguageChoice } from "./LanguageChoice";
import { LessonsMenu } from "./lessons/LessonsMenu";
import { ShareButton } from "./share/ShareButton";
import { MyWorkButton } from "./work/MyWorkButton";

const canUndo = computed(() => status.value.canUndo);
const canRedo = computed(() => status.value.canRedo);

/** What was said about one board would mislead on the next. */
function show(tab: Tab) {
  dismissWhere((notice) => !notice.lasting);
  send({ show: tab });
}

function BoardTabs() {
  const text = shellText.value;
  const names = tabs.value;
  function onKeyDown(event: KeyboardEvent) {
    const direction = { ArrowRight: 1, ArrowLeft: names.length - 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const next = (names.indexOf(tab.value) + direction) % names.length;
    ((event.currentTarget as Element).children[next] as HTMLElement).focus();
    show(names[next]);
  }
  return (
    <div role="tablist" aria-label={text.boards} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === tab.value}
          tabIndex={name === tab.value ? 0 : -1}
          onClick={() => show(name)}
        >
          {text.tabs[name]}
        </button>
      ))}
    </div>
  );
}

/** The simple view offers no other model, but leads back from one. */
function ModelChoice() {
  if (!simpleView.value) {
    return (
      <Segmented
        label={shellText.value.model}
        control="model"
        value={modelChoice.value}
        options={modelOptions([...offeredModels.value, "both"])}
        onChange={(setModel) => send({ setModel })}
      />
    );
  }
  if (modelChoice.value === "network") return null;
  return (
    <button type="button" class="back-to-network" onClick={() => send({ setModel: "network" })}>
      {simpleText.value.backToNetwork}
    </button>
  );
}

const FEWER_LINES = "M2.5 4h11M2.5 8h7M2.5 12h3";

function ViewButton() {
  const { showEverything, showLess } = shellText.value;
  if (simpleView.value) {
    return (
      <button type="button" class="view-button" onClick={() => chooseView("full")}>
        {showEverything}
      </button>
    );
  }
  return (
    <button
      type="button"
      class="view-button show-less"
      aria-label={showLess}
      title={showLess}
      onClick={() => chooseView("simple")}
    >
      <Icon path={FEWER_LINES} />
      <span>{showLess}</span>
    </button>
  );
}

export function Header() {
  const text = shellText.value;
  return (
    <header class="header">
      <h1 class={isEmbedded ? "visually-hidden" : undefined}>Ardoise</h1>
      <Guard control="boards">
        <BoardTabs />
      </Guard>
      {offeredModels.value.length > 1 && (
        <Guard control="model">
          <ModelChoice />
        </Guard>
      )}
      <div class="header-actions">
        <IconButton
          icon="undo"
          label={text.undo}
          disabled={!canUndo.value}
          onClick={() => send("undo")}
        />
        <Detail>
          <IconButton
            icon="redo"
            label={text.redo}
            disabled={!canRedo.value}
            onClick={() => send("redo")}
          />
        </Detail>
        {!isEmbedded && <LessonsMenu />}
        <MyWorkButton />
        {(!simpleView.value || needsFile.value) && <FileMenu />}
        <ShareButton />
        <ViewButton />
        <LanguageChoice />
      </div>
    </header>
  );
}
