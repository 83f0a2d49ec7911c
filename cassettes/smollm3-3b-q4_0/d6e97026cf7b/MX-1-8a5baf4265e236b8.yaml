interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Shivering
      at her desk, Wanda closes six windows without leaving her chair. Every pane
      in the room is still as wide open as it was. Why?\nChoices: 0 = The windows
      were on her computer screen.; 1 = The wind blew all six panes open again.; 2
      = She pushed the panes shut with a long pole.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3. None of the above. Wanda was shivering at her desk, which suggests
        the room was cold. She closed six windows without leaving her chair, implying
        she didn''t physically move to do so. Every pane in the room was still as
        wide open as it was, meaning the wind had blown them open again, but she managed
        to close them without moving. This is possible if the windows were on her
        computer screen, but the question states that every pane in the room was still
        as wide open as it was, which contradicts the idea of the windows being on
        her computer screen. Therefore, the correct answer is that none of the above
        explanations fit the scenario perfectly."}}],"created":1798276731,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":141,"prompt_tokens":174,"total_tokens":315,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-KfHP14TC5aEuXvM7g5J5z0Z0Fdge4xia","timings":{"cache_n":84,"prompt_n":90,"prompt_ms":10842.435,"prompt_per_token_ms":120.47149999999999,"prompt_per_second":8.300718427179872,"predicted_n":141,"predicted_ms":51746.376,"predicted_per_token_ms":369.6169714285714,"predicted_per_second":2.705503473325359}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8a5baf4265e236b8fec6a6da8eaed4c27bcfb96b5338b0060e9875549d74c655
  repeat: 0
version: 1
