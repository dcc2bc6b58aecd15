// The books that this browser has.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useListener } from "../../common/browser.ts";
import { IconButton } from "../../common/icon.tsx";
import { Dialog } from "../dialog.tsx";
import { deleteBook, type SavedBook, savedBooks } from "../keeping/project.ts";
import { t } from "../words/index.ts";

export function Shelf(): JSX.Element | null {
  const [books, setBooks] = useState(savedBooks);
  const [doomed, setDoomed] = useState<SavedBook>();
  useListener("storage", () => setBooks(savedBooks()));
  const name = (book: SavedBook): string => book.title || t("Untitled");
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const about = ({ changed, isCopied }: SavedBook): string =>
    [changed > 0 && when.format(changed), isCopied ? t("You have a copy") : t("Only in this browser")]
      .filter(Boolean)
      .join(" · ");
  const remove = async (book: SavedBook): Promise<void> => {
    await deleteBook(book.id);
    setDoomed(undefined);
    setBooks(savedBooks());
  };
  if (books.length === 0) {
    return null;
  }
  return (
    <section class="stack">
      <h2>{t("Your books")}</h2>
      <ul class="shelf">
        {books.map((book) => (
          <li key={book.id}>
            <a href={`#book/${book.id}`}>
              <strong>{name(book)}</strong>
              {book.isUnsaved ? (
                <span class="notice bad">{t("Not saved: it is lost with this tab. Open it, and save a copy.")}</span>
              ) : (
                <span class="quiet">{about(book)}</span>
              )}
            </a>
            <IconButton
              icon="remove"
              label={t("Delete {name}", { name: name(book) })}
              onClick={() => setDoomed(book)}
            />
          </li>
        ))}
      </ul>
      <p class="quiet">
        {t(
          "A browser may clear what it keeps; Safari does after a week without a visit. Save a copy of a book that matters.",
        )}
      </p>
      {doomed && (
        <Dialog title={t("Delete this book?")} onClose={() => setDoomed(undefined)}>
          <p>
            {t("“{name}” and its files will be gone from this browser. This cannot be undone.", { name: name(doomed) })}
          </p>
          <button type="button" class="primary" onClick={() => remove(doomed)}>
            {t("Delete it")}
          </button>
        </Dialog>
      )}
    </section>
  );
}
