interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Osei
      has spent most of the last twenty-five years behind the locked gates of a prison.
      He has never been accused of anything, and nobody thinks it unjust. Why?\nChoices:
      0 = He earns his living there as one of the guards.; 1 = He is still waiting
      for his trial to begin.; 2 = He was convicted of another man''s crime.; 3 =
      None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        reason Osei has spent twenty-five years behind the locked gates of the prison,
        without being accused of any crime, is because he is still waiting for his
        trial to begin. The answer is 1"}}],"created":1798211719,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":42,"prompt_tokens":1040,"total_tokens":1082,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-0EdAJrwpHPg3oBjyGE38QjQuDuUDTEzV","timings":{"cache_n":946,"prompt_n":94,"prompt_ms":5684.282,"prompt_per_token_ms":60.47108510638298,"prompt_per_second":16.53682910172296,"predicted_n":42,"predicted_ms":6685.277,"predicted_per_token_ms":163.05553658536584,"predicted_per_second":6.132879759507347}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 25f0e9e3d4825f1a90b730a2877cf81fb21eb15152eb7a3356eb268304799c27
  repeat: 0
version: 1
