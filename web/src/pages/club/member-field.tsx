import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { searchMembers } from "../../api/clubs";
import { useLoaded } from "../../shell/loading";
import { MAX_NAME } from "../../shell/name-form";
import { failureText } from "../../shell/notice";
import { t } from "./messages";

/** A longer list is hard to pick from on a phone, and is searched instead. */
const MOST_LISTED = 50;

export interface NamedMember {
  id: number;
  name: string;
}

interface MemberFieldProps {
  club: string;
  label: string;
  value?: NamedMember;
  /** The members who cannot be chosen. */
  taken: (number | undefined)[];
  onChange(member?: NamedMember): void;
}

/** Chooses one of a club's members. */
export function MemberField({ club, label, value, taken, onChange }: MemberFieldProps): VNode {
  const [search, setSearch] = useState<string>();
  const { value: found, error } = useLoaded(() => searchMembers(club, search?.trim() ?? "", MOST_LISTED), [club, search]);
  const others = found?.members.filter(({ id }) => !taken.includes(id)) ?? [];
  const listed = value && !others.some(({ id }) => id === value.id) ? [value, ...others] : others;
  const isCut = found !== undefined && found.total > MOST_LISTED;
  return (
    <>
      <label class="field">
        {label}
        <select
          required
          value={value?.id ?? ""}
          onChange={({ currentTarget }) => onChange(listed.find(({ id }) => id === Number(currentTarget.value)))}
        >
          <option value="" disabled>
            {t(found && listed.length === 0 ? "invite.nobody" : "invite.choose")}
          </option>
          {listed.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          {isCut && <option disabled>{t("invite.more")}</option>}
        </select>
      </label>
      {error !== undefined && <p role="status">{failureText(error)}</p>}
      {(isCut || search !== undefined) && (
        <label class="field">
          {t("invite.search")}
          <input
            type="search"
            maxLength={MAX_NAME}
            value={search ?? ""}
            onInput={(event) => {
              setSearch(event.currentTarget.value);
              onChange(undefined); // or else whoever was chosen before would be invited
            }}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()} // which would send the form
          />
        </label>
      )}
    </>
  );
}
