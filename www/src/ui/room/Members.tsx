import type { Host } from "../../room/host";
import type { Member } from "../../room/host-state";
import { MAX_MEMBERS } from "../../room/messages";
import { sentences, t } from "../../text/language";
import { DialogButton } from "../Dialog";
import { NameForm } from "./NameForm";

export function membersText(count: number): string {
  return t("In the room: {number}|a number of people", { number: count });
}

export function Members({ host }: { host: Host }) {
  const members = host.members.value;
  return (
    <section class="members stack" aria-label={t("Members")}>
      <div class="card-head">
        <h2 aria-live="polite">{membersText(members.length)}</h2>
        {members.length >= MAX_MEMBERS && <span>{t("The room is full.")}</span>}
      </div>
      {members.length === 0 && <p class="aside">{t("Names appear here as people join.")}</p>}
      <ul style={{ "--count": members.length }}>
        {members.map((member) => (
          <li key={member.key} data-member={member.name}>
            <MemberButton host={host} member={member} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A member's name, which opens what the host can do about them. */
export function MemberButton({
  host,
  member,
}: {
  host: Host;
  member: Pick<Member, "key" | "name">;
}) {
  const { key, name } = member;
  return (
    <DialogButton label={name} face={<bdi>{name}</bdi>}>
      {(close) => (
        <div class="form">
          <NameForm
            name={name}
            onSave={(wish) => {
              close();
              host.rename(key, wish);
            }}
          />
          <p class="caption">
            {sentences(
              t("A name that you choose stays."),
              t(
                "Whoever is removed loses their points, and can join afresh unless the room is locked.",
              ),
            )}
          </p>
          <button
            type="button"
            class="danger"
            onClick={() => {
              close();
              host.remove(key);
            }}
          >
            {t("Remove from the room")}
          </button>
        </div>
      )}
    </DialogButton>
  );
}
