import type { ComponentChildren } from "preact";
import type { Initial, StopRules, Training } from "../../../../pkg/ardoise.js";
import { settingsText } from "../../../i18n/texts";
import { send, sendLatest } from "../../../state/engine";
import { choices, status, steady, summary, training } from "../../../state/frame";
import { projector, theme } from "../../../state/preferences";
import { Guard } from "../../../ui/Guard";
import { Icon } from "../../../ui/Icon";
import { type Explained, Select, Setting, Switch } from "../../../ui/inputs";
import { Menu } from "../../../ui/Menu";
import { NumberField } from "../../../ui/NumberField";

const train = (change: Training, gesture?: number) =>
  send({ setTraining: { ...training.value, ...change } }, gesture);

const TRAINING_NUMBERS = {
  batch: { step: 1, min: 1, max: 1_000_000 },
  momentum: { step: 0.01, min: 0, max: 0.999 },
  decay: { step: 0.0001, min: 0, max: 1000, logarithmic: true, control: "decay" },
  l1: { step: 0.00001, min: 0, max: 1000, logarithmic: true },
  l2: { step: 0.00001, min: 0, max: 1000, logarithmic: true, control: "penalty" },
} as const;

function TrainingNumber({ name }: { name: keyof typeof TRAINING_NUMBERS }) {
  const text = settingsText.value[name];
  return (
    <Setting text={text}>
      <NumberField
        label={text.name}
        value={training.value[name]}
        {...TRAINING_NUMBERS[name]}
        onChange={(value, gesture) => train({ [name]: value }, gesture)}
      />
    </Setting>
  );
}

function TrainingChoice({ name }: { name: "loss" | "order" | "optimiser" | "blame" }) {
  const text = settingsText.value;
  const options = {
    loss: text.losses,
    order: text.orders,
    optimiser: text.optimisers,
    blame: text.blames,
  };
  return (
    <Setting text={text[name]}>
      <Select<string>
        label={text[name].name}
        value={training.value[name]}
        options={options[name]}
        control={name === "blame" ? "backward-rule" : undefined}
        onChange={(value) => train({ [name]: value })}
      />
    </Setting>
  );
}

const INITIALS: Record<Initial["kind"], Initial> = {
  glorot: { kind: "glorot" },
  he: { kind: "he" },
  uniform: { kind: "uniform", low: -1, high: 1 },
  constant: { kind: "constant", value: 0.5 },
};

const start = steady(() => {
  const { bias, initial, seed } = status.value;
  return { bias, initial, seed };
});

function StartingWeights() {
  const text = settingsText.value;
  const { bias, initial, seed } = start.value;
  const bound = (words: Explained, name: string, value: number) => (
    <Setting text={words}>
      <NumberField
        label={words.name}
        value={value}
        onChange={(value, gesture) =>
          sendLatest({ restart: { initial: { ...initial, [name]: value } } }, gesture)
        }
      />
    </Setting>
  );
  return (
    <>
      <Setting text={text.bias}>
        <Switch label={text.bias.name} on={bias} onChange={(setBias) => send({ setBias })} />
      </Setting>
      <Guard control="restart">
        <Setting text={text.initial}>
          <Select
            label={text.initial.name}
            value={initial.kind}
            options={text.initials}
            control="initial-weights"
            onChange={(kind) => send({ restart: { initial: INITIALS[kind] } })}
          />
        </Setting>
        {initial.kind === "constant" && bound(text.constant, "value", initial.value)}
        {initial.kind === "uniform" && bound(text.low, "low", initial.low)}
        {initial.kind === "uniform" && bound(text.high, "high", initial.high)}
        <Setting text={text.seed}>
          <NumberField
            label={text.seed.name}
            value={seed}
            step={1}
            min={0}
            max={2 ** 32 - 1}
            onChange={(seed, gesture) => sendLatest({ restart: { seed } }, gesture)}
          />
        </Setting>
      </Guard>
    </>
  );
}

const STOP_RULES = {
  error: { first: 0.01, step: 0.00001, min: 0, logarithmic: true },
  epochs: { first: 100, step: 10, min: 1 },
  patience: { first: 50, step: 1, min: 1 },
};

function StopRule({
  name,
  text,
  disabled,
}: {
  name: keyof StopRules;
  text: Explained;
  disabled?: boolean;
}) {
  const { first, ...range } = STOP_RULES[name];
  const value = choices.value.stop[name];
  const control = name === "patience" ? "best-validation" : undefined;
  const set = (value: number | undefined, gesture?: number) =>
    send({ setStop: { ...choices.value.stop, [name]: value } }, gesture);
  return (
    <Setting text={text}>
      {value !== undefined && (
        <NumberField
          label={text.name}
          value={value}
          max={1e9}
          control={control}
          {...range}
          onChange={set}
        />
      )}
      <Switch
        label={text.name}
        on={value !== undefined}
        control={control}
        disabled={disabled && value === undefined}
        onChange={(on) => set(on ? first : undefined)}
      />
    </Setting>
  );
}

function NetworkSettings() {
  const text = settingsText.value;
  const hasValidation = summary.value.counts[1] > 0;
  return (
    <Guard control="settings">
      <section>
        <h2>{text.learning}</h2>
        <TrainingChoice name="loss" />
        <TrainingNumber name="batch" />
        <TrainingChoice name="order" />
        <TrainingChoice name="optimiser" />
        {training.value.optimiser === "momentum" && <TrainingNumber name="momentum" />}
        <TrainingNumber name="decay" />
        <TrainingChoice name="blame" />
      </section>
      <section>
        <h2>{text.weights}</h2>
        <StartingWeights />
        <TrainingNumber name="l1" />
        <TrainingNumber name="l2" />
      </section>
      <section>
        <h2>{text.stopping}</h2>
        <StopRule name="error" text={text.stopError} />
        <StopRule name="epochs" text={text.stopEpochs} />
        <StopRule
          name="patience"
          text={hasValidation ? text.patience : { ...text.patience, hint: text.needsValidation }}
          disabled={!hasValidation}
        />
      </section>
    </Guard>
  );
}

function Settings({ children }: { children: ComponentChildren }) {
  const text = settingsText.value;
  return (
    <div class="settings">
      {children}
      <section>
        <h2>{text.display}</h2>
        <Setting text={text.theme}>
          <Select
            label={text.theme.name}
            value={theme.value}
            options={text.themes}
            onChange={(choice) => {
              theme.value = choice;
            }}
          />
        </Setting>
        <Setting text={text.projector}>
          <Switch
            label={text.projector.name}
            on={projector.value}
            onChange={(on) => {
              projector.value = on;
            }}
          />
        </Setting>
      </section>
    </div>
  );
}

/** `children` are the model's own settings. */
export function SettingsMenu({ children = <NetworkSettings /> }: { children?: ComponentChildren }) {
  const { settings } = settingsText.value;
  const button = (
    <>
      <Icon name="settings" />
      <span class="roomy">{settings}</span>
    </>
  );
  return (
    <Menu
      button={button}
      label={settings}
      control="settings"
      opens={["backward-rule", "initial-weights", "decay", "penalty", "best-validation"]}
    >
      {() => <Settings>{children}</Settings>}
    </Menu>
  );
}
