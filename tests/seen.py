"""A message in SimCord, as people see it."""

import copy
from collections.abc import Mapping

from simcord.components import walk_components

from tests.shortcuts import drawn

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12


class Files(Mapping):
    """The bytes of each, by name. A picture is drawn when a test looks at it."""

    def __init__(self, uploads):
        self._uploads = uploads

    def __getitem__(self, name):
        return drawn(self._uploads[name])

    def __contains__(self, name):
        return name in self._uploads

    def __iter__(self):
        return iter(self._uploads)

    def __len__(self):
        return len(self._uploads)

    def __repr__(self):
        return f"<files {list(self)}>"


class Seen:
    """A message as it was when someone looked at it."""

    def __init__(self, env, stored):
        self.env, self.id, self.channel_id = env, stored.id, stored.channel_id
        self.stored = copy.copy(stored)
        self.parts = list(walk_components(copy.deepcopy(stored.components)))
        self.ephemeral, self.pinged = stored.is_ephemeral, list(stored.ping_user_ids)
        self.notification = stored.content or ""
        texts = [self.notification, *(embed["description"] for embed in stored.embeds)]
        texts += [part["content"] for part in self.parts if part["type"] == TEXT]
        self.text = "\n".join(filter(None, texts))
        self._attached = copy.deepcopy(stored.attachments)
        self.files = Files(
            {file["filename"]: env.backend.cdn.get(file["url"]) for file in stored.attachments}
        )

    @property
    def buttons(self):
        """The ids of the buttons that can be pressed, by label."""
        return {
            part["label"]: part["custom_id"]
            for part in self.parts
            if part["type"] == BUTTON and part.get("custom_id") and not part.get("disabled")
        }

    @property
    def options(self):
        """Each menu option's menu id and value, by label."""
        return {
            option["label"]: (part["custom_id"], option["value"])
            for part in self.parts
            if part["type"] == SELECT
            for option in part["options"]
        }

    @property
    def alt_texts(self):
        galleries = [part for part in self.parts if part["type"] == GALLERY]
        pictures = [item for gallery in galleries for item in gallery["items"]] or self._attached
        return [picture["description"] for picture in pictures if picture.get("description")]

    def ids(self, *prefixes):
        ids = [part.get("custom_id") or "" for part in self.parts if not part.get("disabled")]
        return [id for id in ids if id.startswith(prefixes)]

    @property
    def now(self):
        """The same message as it is now, or None if it is gone."""
        stored = self.env.backend.messages[self.channel_id].get(self.id)
        return stored and Seen(self.env, stored)

    def __repr__(self):
        return f"<{self.text!r} {list(self.buttons)}>"
