// What the panels of drawings and of photos share.
import type { ComponentChildren, RenderableProps } from "preact";
import { imagesText, planeText } from "../../i18n/texts";
import { Detail } from "../../ui/Detail";
import { Guard } from "../../ui/Guard";
import { Icon } from "../../ui/Icon";
import { Setting, Switch } from "../../ui/inputs";
import { Menu } from "../../ui/Menu";
import { Panel } from "../../ui/Panel";
import { examplesTitle } from "../Aim";
import { useExamplePictures } from "./pictures";

interface Props {
  /** The ways to choose a set. There are none until the scene has come. */
  sets: ComponentChildren;
  options(close: () => void): ComponentChildren;
}

export function PicturesPanel({ sets, options, children }: RenderableProps<Props>) {
  useExamplePictures();
  const menus = sets && (
    <Guard control="data">
      {sets}
      <Detail>
        <Menu button={planeText.value.options} opens={["vary", "move-test"]}>
          {options}
        </Menu>
      </Detail>
    </Guard>
  );
  return (
    <Panel title={examplesTitle.value} area="data" class="images" tools={menus}>
      {children}
    </Panel>
  );
}

export function VarySetting(props: { on: boolean; onChange(on: boolean): void }) {
  const { vary } = imagesText.value;
  return (
    <Setting text={vary}>
      <Switch label={vary.name} control="vary" {...props} />
    </Setting>
  );
}

export const ClearGallery = ({ onClick }: { onClick(): void }) => (
  <button type="button" onClick={onClick}>
    <Icon name="bin" />
    {imagesText.value.clearGallery}
  </button>
);
