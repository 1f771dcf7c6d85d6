import { useState } from "preact/hooks";
import { startsText, trainingText } from "../../../i18n/texts";
import { send } from "../../../state/engine";
import { traits } from "../../../state/frame";
import { Icon } from "../../../ui/Icon";
import { Menu, MenuItem } from "../../../ui/Menu";
import { StartsDialog } from "../later";

export function RestartMenu() {
  const text = trainingText.value;
  const [comparing, setComparing] = useState(false);
  const button = (
    <>
      <Icon name="restart" />
      <span class="roomy">{text.restart}</span>
    </>
  );
  return (
    <>
      <Menu button={button} label={text.restart} control="restart">
        {(close) => (
          <>
            <MenuItem
              name={text.restartNew}
              hint={text.restartNewHint}
              onClick={() => send({ restart: "new" }).then(close)}
            />
            <MenuItem
              name={text.restartSame}
              hint={text.restartSameHint}
              onClick={() => send({ restart: "same" }).then(close)}
            />
            {!traits.value.isText && (
              <MenuItem
                name={startsText.value.title}
                hint={startsText.value.hint}
                onClick={() => {
                  close();
                  setComparing(true);
                }}
              />
            )}
          </>
        )}
      </Menu>
      {comparing && <StartsDialog onClose={() => setComparing(false)} />}
    </>
  );
}
