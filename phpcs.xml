<?xml version="1.0"?>
<ruleset name="yha-bridge">
  <file>plugin-php-shim</file>
  <exclude-pattern>plugin-php-shim/build/*</exclude-pattern>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
  <!-- WordPress runs these two files for their effects. -->
  <rule ref="PSR1.Files.SideEffects">
    <exclude-pattern>plugin-php-shim/yha-bridge.php</exclude-pattern>
    <exclude-pattern>plugin-php-shim/uninstall.php</exclude-pattern>
  </rule>
</ruleset>
