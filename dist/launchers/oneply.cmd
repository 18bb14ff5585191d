@echo off
rem Runs the oneply.jar beside this file.
setlocal

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"

rem Only Java 17 and later know this option.
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
  echo oneply: Java is missing or too old. Install Java 17 to 25, or correct JAVA_HOME. 1>&2
  exit /b 1
)

set ORT_DISABLE_TELEMETRY=1
"%java%" "@%~dp0jvm.options" %JAVA_OPTS% -jar "%~dp0oneply.jar" %*
exit /b %errorlevel%
