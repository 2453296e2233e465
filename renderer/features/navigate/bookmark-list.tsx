import { Bookmark, Eye, Trash2 } from 'lucide-react';
import { Popover } from 'radix-ui';
import { committedWorld, useDocument } from '../../document/document-store.ts';
import { Button } from '../../ui/controls/button.tsx';
import { IconButton } from '../../ui/controls/icon-button.tsx';
import { TextField } from '../../ui/controls/text-field.tsx';
import { addBookmark, removeBookmark, renameBookmark, visitBookmark } from './bookmarks.ts';

export function Bookmarks() {
  const bookmarks = useDocument((state) => committedWorld(state).settings.bookmarks);

  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <IconButton icon={Bookmark} label="Bookmarks" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="menu bookmarks"
          aria-label="Bookmarks"
          align="start"
          sideOffset={8}
        >
          <Button onClick={addBookmark}>Bookmark This View</Button>
          {bookmarks.map((bookmark, index) => (
            <div key={index} className="bookmark">
              <TextField
                label={String(index + 1)}
                text={bookmark.name}
                onCommit={(name) => renameBookmark(bookmark, name)}
              />
              <IconButton
                icon={Eye}
                label={`Go to ${bookmark.name}`}
                onClick={() => visitBookmark(bookmark)}
              />
              <IconButton
                icon={Trash2}
                label={`Remove ${bookmark.name}`}
                onClick={() => removeBookmark(bookmark)}
              />
            </div>
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
