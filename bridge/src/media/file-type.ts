import { fileTypeFromFile } from 'file-type';
import { BridgeError } from '../model/errors.ts';

/** What browsers show and WordPress accepts. SVG is left out because it can carry a script. */
const ALLOWED = ['jpg', 'png', 'gif', 'webp', 'avif', 'mp4', 'm4v', 'mov', 'webm'];

/** Read from the bytes alone: the agency's addresses have no extension, and a header can say anything. */
export async function allowedExtension(file: string): Promise<string> {
  const type = await fileTypeFromFile(file);
  const extension = type?.ext === 'apng' ? 'png' : type?.ext;
  if (extension && ALLOWED.includes(extension)) return extension;

  const allowed = `Only ${ALLOWED.join(', ')} are taken.`;
  if (type) throw new BridgeError('media_type', 'permanent', `The file is ${type.mime}. ${allowed}`);
  // A maintenance page comes with status 200 too, so this may pass.
  throw new BridgeError('media_type', 'retryable', `The file is not a photo or a video. ${allowed}`);
}
