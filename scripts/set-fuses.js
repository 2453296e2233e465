// electron-builder's afterPack hook. Its own setting for fuses fails on an Electron that lacks one.
import { join } from 'node:path';
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';

const FUSES = {
  RunAsNode: false,
  EnableNodeOptionsEnvironmentVariable: false,
  EnableNodeCliInspectArguments: false,
  EnableEmbeddedAsarIntegrityValidation: true,
  OnlyLoadAppFromAsar: true,
  GrantFileProtocolExtraPrivileges: false,
  // The app has no cookies, and macOS would ask the user for the keychain.
  EnableCookieEncryption: false,
};

export default async function setFuses({ appOutDir, electronPlatformName, packager }) {
  const { productFilename } = packager.appInfo;
  const names = { darwin: `${productFilename}.app`, win32: `${productFilename}.exe` };
  const binary = join(appOutDir, names[electronPlatformName] ?? packager.executableName);

  const present = await getCurrentFuseWire(binary);
  const fuses = Object.entries(FUSES)
    .map(([name, isOn]) => [FuseV1Options[name], isOn])
    .filter(([fuse]) => fuse in present);

  await flipFuses(binary, {
    version: FuseVersion.V1,
    // Changing the binary spoils its signature, and Apple silicon runs nothing without one.
    resetAdHocDarwinSignature: electronPlatformName === 'darwin',
    ...Object.fromEntries(fuses),
  });
}
