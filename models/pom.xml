<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>oneply</groupId>
    <artifactId>oneply-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>oneply-models</artifactId>
  <description>Decision models: the catalogue, hosted clients and local inference.</description>

  <properties>
    <!-- These tests run much code briefly, so the optimising compiler costs more than it gains. -->
    <test.jvm.options>-XX:TieredStopAtLevel=1</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>oneply</groupId>
      <artifactId>oneply-lab</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>oneply</groupId>
      <artifactId>oneply-download</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>oneply</groupId>
      <artifactId>oneply-inference</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-rules</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-lab</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-download</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-inference</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.openai</groupId>
          <artifactId>openai-java</artifactId>
          <version>4.109.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.networknt</groupId>
          <artifactId>json-schema-validator</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-simple</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
