<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>launchers/oneply</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>launchers/oneply.cmd</source>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>launchers/jvm.options</source>
    </file>
    <file>
      <source>${app.build}/oneply.jar</source>
    </file>
    <file>
      <source>${cluster.build}/oneply-cluster.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>oneply:oneply-app</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>

  <fileSets>
    <fileSet>
      <directory>${app.build}/lib/stockfish-lite</directory>
      <outputDirectory>lib/stockfish-lite</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
