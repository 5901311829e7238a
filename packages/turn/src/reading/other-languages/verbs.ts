import { phrases } from "@aos/replies";

export type Verb = "add" | "change" | "create" | "remove" | "move" | "copy";

export interface Wordings {
  /** Imperatives and infinitives in Spanish, Portuguese, French, Italian, German and Russian, a line for each. */
  words: RegExp;
  /** Chinese verbs, and Japanese and Korean ones up to their endings. */
  chinese: RegExp;
  stems: RegExp;
}

/** "Change the name" holds a word for "change", so the narrower verbs come first. */
export const VERBS: Record<Verb, Wordings> = {
  move: {
    words: phrases(`renombrar?, mueve, mover,
      renomei[ae], renomear, mova,
      renomme[rz]?, déplace[rz]?,
      rinomina(?:re)?, sposta(?:re)?,
      benenne, umbenennen, verschieben?,
      переименуй(?:те)?, переименовать, перемести(?:т[еь])?`),
    chinese: /重命名|改名|移[动動]?到/,
    stems: /リネームし|(?:名前を?変更|改名|移動)し|이동해|옮겨/,
  },
  copy: {
    words: phrases("copiar?, copie[rz]?, copiare, kopieren?, скопируй(?:те)?, скопировать"),
    chinese: /复制|複製|拷贝/,
    stems: /(?:コピー|複製)し|복사해/,
  },
  remove: {
    words: phrases(`eliminar?, borrar?, quitar?,
      remova, remover, apaga(?= [oa]s? ), apague, apagar, exclua, excluir,
      supprime[rz]?, enlève, enleve[rz], retire[rz],
      eliminare, rimuovi, rimuovere, cancella(?:re)?, togli(?:ere)?,
      löschen?, lösch, entfernen?,
      удали(?:т[еь])?, убери(?:те)?, убрать`),
    chinese: /[删刪][除掉]|去掉|移除/,
    stems: /削除し|消し|取り除い|(?:삭제|제거)해|지워/,
  },
  create: {
    words: phrases("crear?, cri[ae], criar, crée[rz]?, creare, erstellen?, erstell, создай(?:те)?, создать"),
    chinese: /[创創新]建|建立/,
    stems: /作成し|作っ|생성해|만들어/,
  },
  add: {
    words: phrases(`añade, añadir, agregar?, insertar?,
      adicion[ae], adicionar, acrescent[ae], insira,
      ajoute[rz]?, insère,
      aggiungi, aggiungere, inserisci,
      fügen?, hinzufügen, einfügen, ergänzen?,
      добавь(?:те)?, добавить, допиши(?:те)?, вставь(?:те)?`),
    chinese: /添加|新增|追加|插入|加[上入]|加一?[个個行条]/,
    stems: /(?:追加|追記|挿入)し|추가해|넣어/,
  },
  change: {
    words:
      phrases(`cambiar?, modificar?, actualizar?, corr[ií]ge(?:lo)?, corregir, arr[eé]gla(?:r|lo)?, reemplazar?, sustituye, pon, implementar?,
      altere, alterar?, mude, mudar?, atualiz[ae], atualizar, corrija, corrigir, conserte, substitua, troque, trocar, defina,
      change[rz], modifie[rz]?, met(?:s|tez|tre), corrige[rz], répare[rz]?, remplace[rz]?, implémente[rz]?,
      cambiare, modificare, aggiorna(?:re)?, correggi, correggere, sistema(?:re)?(?= i?l), sistemal[oa], sostituisci, imposta(?:re)?,
      ändere, ändern, aktualisieren?, korrigieren?, beheben?, reparieren?, ersetzen?, setzen?, setz, erhöhen?, implementieren?,
      измени(?:т[еь])?, поменяй(?:те)?, поменять, обнови(?:т[еь])?, исправь(?:те)?, исправить, замени(?:т[еь])?, почини(?:т[еь])?`),
    chinese: /修[改复復正]|更[改新]|改[成为為到]|替[换換]|[换換]成|[设設][置定]?[为為成]/,
    stems:
      /(?:変更|修正|更新|置換|設定|実装|(?<=\w ?)に)し|変え|(?<!見)直し|[置書]き換え|(?:변경|수정|업데이트|교체|설정|구현)해|바꿔|고쳐/,
  },
};
