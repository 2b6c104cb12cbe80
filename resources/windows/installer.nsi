; Installs for the current user, so it needs no administrator. `package` defines the capitals.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Stackframe"
OutFile "${OUTPUT}"
Icon "stackframe.ico"
InstallDir "$LOCALAPPDATA\Programs\Stackframe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stackframe"
!define CLASSES "Software\Classes"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

; Other programs' files keep their usual program, and gain Stackframe under "Open with".
!macro ForEachType action
    !insertmacro ${action} .sfr
    !insertmacro ${action} .ttr
    !insertmacro ${action} .ttrm
    !insertmacro ${action} .ngf
    !insertmacro ${action} .fm2
!macroend
!macro Offer ending
    WriteRegStr HKCU "${CLASSES}\${ending}\OpenWithProgids" Stackframe.Game ""
!macroend
!macro Withdraw ending
    DeleteRegValue HKCU "${CLASSES}\${ending}\OpenWithProgids" Stackframe.Game
!macroend
!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Stackframe.lnk" "$INSTDIR\stackframe.exe"
    WriteRegStr HKCU "${CLASSES}\Stackframe.Game" "" "Falling-block game"
    WriteRegStr HKCU "${CLASSES}\Stackframe.Game\DefaultIcon" "" "$INSTDIR\stackframe.exe,0"
    WriteRegStr HKCU "${CLASSES}\Stackframe.Game\shell\open\command" "" '"$INSTDIR\stackframe.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.sfr" "" Stackframe.Game
    !insertmacro ForEachType Offer
    WriteRegStr HKCU "${LISTING}" DisplayName Stackframe
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\stackframe.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    !insertmacro TellExplorer
SectionEnd

; It removes only what was installed, so the user's games and anything else in the folder stay.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Stackframe.lnk"
    !insertmacro ForEachType Withdraw
    DeleteRegKey HKCU "${CLASSES}\.sfr"
    DeleteRegKey HKCU "${CLASSES}\Stackframe.Game"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro TellExplorer
SectionEnd
